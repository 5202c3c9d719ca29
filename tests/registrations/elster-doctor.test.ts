import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { buildEric, canBuildEric, type EricStandIn } from "@prokura/testing";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { serveControl } from "../../apps/cli/src/control";
import { runOperation } from "../../apps/cli/src/operations";
import { useApp } from "../runner/support";
import { openPage } from "../signoff/support";
import { answered } from "./elster-support";

const main = fileURLToPath(new URL("../../apps/cli/src/main.ts", import.meta.url));

describe.runIf(canBuildEric())("prokura doctor, without a model key and beside a server", () => {
  let eric: EricStandIn;
  const app = useApp(async () => {
    eric = await buildEric({ release: 43 });
    return eric.env;
  });
  afterAll(() => eric.remove());

  it("switches that server's sending on, and off again with exit code 1", async () => {
    const { dataDir, databaseUrl } = app.platform.settings;
    if (!databaseUrl) onTestFinished(await serveControl(dataDir, (call) => runOperation(app, call)));
    const env = { ...eric.env, PROKURA_DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
    const doctor = (...options) =>
      promisify(execFile)(process.execPath, ["--import", "tsx", main, "doctor", ...options], { env }).catch(
        (failed) => failed,
      );
    const page = await openPage(app.platform, await answered(app), "freelancer_tax.get_submission_link");
    expect(page.preview.way).toBe("self");

    const passed = await doctor("--json");
    expect([passed.code, (await page.view()).way]).toEqual([undefined, "elster"]);
    expect(JSON.parse(passed.stdout)).toMatchObject({ verdict: "noKey", elster: { verdict: "works" } });

    await eric.on("send", { code: 610201106 });
    const failed = await doctor();
    expect([failed.code, (await page.view()).way]).toEqual([1, "self"]);
    expect(failed.stdout).toContain("The PIN of this installation's ELSTER certificate is wrong.");
    expect(failed.stdout + failed.stderr).not.toContain(eric.settings.pin);
  }, 180_000);
});
