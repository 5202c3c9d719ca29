import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { exportCompany } from "@prokura/signoff";
import { sql } from "drizzle-orm";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import { newCompany, useApp } from "../runner/support";
import { openPage, readyCompany, verdictOf } from "../signoff/support";
import { addLaterTable, chat, invite } from "./support";

const app = useApp();

describe("the export", () => {
  let [company, jonas, token, zip, elsewhere] = [];
  const table = (name) => JSON.parse(strFromU8(zip[`tables/${name}.json`]));

  beforeAll(async () => {
    company = await readyCompany(app);
    await company.run("generate_documents");
    await (await openPage(app.platform, company)).press();
    jonas = await company.join("member");
    await chat(company, company.owner, "Eigenhausen");
    await chat(company, jonas, "Fremdstadt");
    await addLaterTable(company, "A later note");
    ({ token } = await invite(app, company, "ida@example.com"));
    elsewhere = await newCompany(app, "Otto Andernorts");
    await company.query(
      sql`insert into members (company_id, user_id, role) values (${elsewhere.id}, ${company.owner.userId}, 'owner')`,
    );
    zip = unzipSync(await buffer((await exportCompany(app.platform, company.owner)).chunks));
  });

  it("holds every row of every table that names a company, one added later too", async () => {
    const tables = await company.query(
      sql`select table_name::text as name from information_schema.columns
          where table_schema = 'public' and column_name = 'company_id'`,
    );
    for (const { name } of tables) {
      const isPersonal = /^(conversation|proposals)/.test(name);
      const { length } = await company.rows(name, "company_id");
      expect([name, table(name).length]).toEqual([name, isPersonal ? length / 2 : length]);
    }
    expect(table("ledger_notes")).toEqual([{ company_id: company.id, note: "A later note" }]);
    expect(table("companies")).toMatchObject([{ id: company.id }]);
    expect(table("flow_records")[0].answers).toEqual((await company.record()).answers);
    expect(
      table("people")
        .map(({ name }) => name)
        .toSorted(),
    ).toEqual(["Jonas Feld", "Mara Lindner"]);
  });

  it("leaves out only tables that are known to belong to no company", async () => {
    const all = await company.query(
      sql`select tablename::text from pg_tables where schemaname = 'public' order by 1`,
    );
    expect(all.map(({ tablename }) => tablename).filter((name) => !zip[`tables/${name}.json`])).toEqual([
      "credentials",
      "elster_trials",
      "health_days",
      "model_spend",
      "notaries",
      "offices",
      "rate_limits",
      "retained_files",
      "second_factors",
      "secrets",
      "sessions",
      "staff",
      "trace_actions",
      "trace_reports",
      "users",
      "verifications",
    ]);
  });

  it("holds every stored file, byte for byte, under a readable name", async () => {
    const paths = Object.keys(zip).filter((path) => path.startsWith("files/"));
    const hashes = paths.map((path) => createHash("sha256").update(zip[path]).digest("hex"));
    expect(hashes.toSorted()).toEqual((await company.rows("files")).map(({ sha256 }) => sha256).toSorted());
    expect(paths).toContainEqual(expect.stringMatching(/^files\/submitted\/\w{4}-\w{4}\/datenblatt.*\.pdf$/));
    expect(strFromU8(zip["README.txt"])).toContain("tables/");
  });

  it("holds the owner's own chat, and no secret, no other chat and no other company", async () => {
    const text = Object.values(zip)
      .map((bytes) => strFromU8(bytes))
      .join();
    const secrets = await company.query(
      sql`select password as secret from credentials union select token from sessions`,
    );
    expect(text).toContain("Eigenhausen");
    const absent = ["Fremdstadt", "Andernorts", "never-exported", elsewhere.id, token, app.platform.secret];
    expect([...absent, ...secrets.map(({ secret }) => secret)].filter((one) => text.includes(one))).toEqual(
      [],
    );
  });

  it("is for an owner in a browser", async () => {
    const people = [jonas, await company.join("advisor"), company.agent, { ...company.owner, via: "api" }];
    for (const person of people)
      expect(await verdictOf(exportCompany(app.platform, person))).toBe("forbidden");
    const stranger = { ...company.owner, userId: elsewhere.owner.userId };
    expect(await verdictOf(exportCompany(app.platform, stranger))).toBe("notFound");
  });
});
