import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { notaries, offices } from "@prokura/db";
import { expect, onTestFinished, test } from "vitest";
import { serveControl } from "../apps/cli/src/control";
import { runOperation } from "../apps/cli/src/operations";
import { startApp } from "./support/app";

function prokura(args, env = {}) {
  const command = ["--import=tsx", "apps/cli/src/main.ts", ...args];
  return new Promise((resolve) => {
    execFile(process.execPath, command, { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test("the catalog is printed as JSON or as a table, with no database", async () => {
  const [json, table] = await Promise.all([prokura(["catalog", "--json"]), prokura(["catalog"])]);
  const ids = JSON.parse(json.stdout).map((action) => action.id);
  expect(ids).toContain("incorporation.get_submission_link");
  expect(table.stdout.match(/^\S+/gm)).toEqual(["ACTION", ...ids]);
});

test("a bad setting stops the start with one line", async () => {
  expect(await prokura(["start"], { PORT: "eighty" })).toEqual({
    code: 1,
    stdout: "",
    stderr: "PORT must be a whole number from 1 to 65535.\n",
  });
});

test("notaries are imported while a server holds the database, and after it has stopped", async () => {
  const app = await startApp();
  onTestFinished(app.stop);
  const { dataDir, databaseUrl } = app.platform.settings;
  const env = { PROKURA_DATA_DIR: dataDir, DATABASE_URL: databaseUrl, INIT_CWD: dataDir };
  const importing = (rows) => {
    writeFileSync(join(dataDir, "notaries.csv"), `Name;E-Mail;PLZ;Ort\n${rows}`);
    return prokura(["notaries", "import", "notaries.csv"], env);
  };

  const stopControl = await serveControl(dataDir, (call) => runOperation(app, call));
  expect(await importing("Ida Weiß;weiss@example.com;01067;Dresden")).toMatchObject({
    code: 0,
    stderr: "Notaries: 1 added, 0 updated.\n",
  });
  const refused = await importing("Ida Weiß;no address;01067;Dresden");
  expect(refused).toMatchObject({ code: 1, stderr: expect.not.stringContaining("    at ") });
  await stopControl();
  await app.platform.close();

  expect(await importing("Ida Weiß;weiss@example.com;04109;Leipzig")).toMatchObject({ code: 0 });
  await app.restart();
  expect(await app.platform.db.unsafeOwner.select().from(notaries)).toMatchObject([{ city: "Leipzig" }]);
});

test("offices are imported beside a server, which passes on what is wrong with a file", async () => {
  const app = await startApp();
  onTestFinished(app.stop);
  const { dataDir, databaseUrl } = app.platform.settings;
  const env = { PROKURA_DATA_DIR: dataDir, DATABASE_URL: databaseUrl, INIT_CWD: dataDir };
  writeFileSync(join(dataDir, "offices.csv"), "Name;Ort;Fax\nRathaus;Moorfeld;0");
  onTestFinished(await serveControl(dataDir, (call) => runOperation(app, call)));

  expect(await prokura(["offices", "import", "offices.csv"], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Add --kind tax or --kind trade"),
  });
  expect(await prokura(["offices", "import", "offices.csv", "--kind", "trade"], env)).toMatchObject({
    code: 0,
    stderr: 'Trade offices: 1 added, 0 updated.\nNot read: "Fax".\n',
  });
  expect(await app.platform.db.unsafeOwner.select().from(offices)).toMatchObject([{ city: "Moorfeld" }]);
});
