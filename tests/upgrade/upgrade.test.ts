import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { listTraces, readChat } from "@prokura/agent";
import { anyRole, readHistory, reading, runAction } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { searchNotaries, viewRoadmap } from "@prokura/formation";
import { decide, viewSubmission } from "@prokura/signoff";
import { scratchEnvironment } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { afterAll, expect, it } from "vitest";
import { openPglite } from "../../packages/db/src/pglite-driver";
import { openPostgres } from "../../packages/db/src/postgres-driver";
import { startApp } from "../support/app";
import { addStaff } from "../support/staff";
// Sample data, as the product stored it when its last migration was 0003. Its PDFs are cut short.
import stored from "./sample-rows-0003.json";

async function installationAt(lastMigration: number) {
  const scratch = await scratchEnvironment();
  const { PROKURA_DATA_DIR: dataDir, DATABASE_URL: url } = scratch.env;
  const [folder, journalFile] = [join(dataDir, "migrations"), join(dataDir, "migrations/meta/_journal.json")];
  await cp("drizzle", folder, { recursive: true });
  const journal = JSON.parse(await readFile(journalFile, "utf8"));
  await writeFile(
    journalFile,
    JSON.stringify({ ...journal, entries: journal.entries.slice(0, lastMigration + 1) }),
  );

  const driver = url ? openPostgres(url) : await openPglite(dataDir, console.error);
  await driver.migrate(folder);
  await driver.drizzle({}).transaction(async (tx) => {
    await tx.execute(sql`set local session_replication_role = replica`);
    for (const [name, rows] of Object.entries(stored)) {
      const table = sql.identifier(name);
      await tx.execute(
        sql`insert into ${table} overriding system value
            select * from jsonb_populate_recordset(null::${table}, ${JSON.stringify(rows)}::text::jsonb)`,
      );
    }
    await tx.execute(sql`select setval(pg_get_serial_sequence('changes', 'id'), max(id)) from changes`);
  });
  await driver.close();
  return scratch;
}

const earlier = await installationAt(3);
const app = await startApp(earlier.env);
afterAll(() => app.stop().then(earlier.remove));

const { platform } = app;
const [{ company_id: companyId, user_id: userId }] = stored.members;
const owner = { companyId, userId, via: "form" } as const;
const read = (work) => reading(platform, { actor: owner, roles: anyRole }, work);
const run = (action, input = {}) => runAction(platform, owner, { action, input });
const [submission] = stored.submissions;

it.each(Object.entries(stored))("keeps every value of %s", async (name, rows) => {
  const [{ kept }] = await rowsOf(
    platform.db.unsafeOwner,
    sql`select count(*)::int as kept from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb) old
        where exists (select from ${sql.identifier(name)} found where to_jsonb(found) @> old)`,
  );
  expect(kept).toBe(rows.length);
});

it("opens the receipt, history, chat, trace and directory", async () => {
  expect(await viewSubmission(platform, owner, submission.id)).toMatchObject({
    reference: submission.reference,
    delivery: { state: "not_sent" },
    isSuperseded: false,
    isStaffs: false,
  });
  expect((await read((context) => readHistory(context, { limit: 1 })))[0].action).toBe("submission.submit");
  const { events } = await readChat(platform, owner, {
    conversationId: stored.conversations[0].id,
    after: 0,
  });
  expect(events).toHaveLength(stored.conversation_events.length);
  expect(await read(({ tx }) => searchNotaries(tx, "muenchen", 5))).toMatchObject([
    { name: "Notariat Müller" },
  ]);
  expect((await listTraces(platform, await addStaff(platform.db), {})).rows).toHaveLength(
    stored.traces.length,
  );
});

it("gives the submitted company its roadmap, and its reference again after reopening", async () => {
  const { steps } = await read((context) => viewRoadmap(context, { sendsMail: false }));
  expect(steps.map(({ status }) => status)).toEqual(["open", ...Array(6).fill("later")]);
  const { proposalId } = await run("incorporation.reopen", { reason: "Tippfehler" });
  expect(await decide(platform, owner, { proposalId, decision: "approve" })).toMatchObject({
    status: "done",
  });
  const { data } = await run("incorporation.get_submission_link");
  const { ready } = await viewSubmission(platform, owner, data.url.split("/").at(-1));
  expect(ready.letter.subject).toContain(submission.reference);
});
