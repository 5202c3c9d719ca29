import { currentConversation } from "@prokura/agent";
import { atDesk } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { deleteCompany, exportCompany } from "@prokura/signoff";
import { addNote, addUpload, caseFile, ownUpload, removeUpload, resendDelivery } from "@prokura/signoff/desk";
import { sql } from "drizzle-orm";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, expect, it } from "vitest";
import { databaseError, verdict } from "../runner/support";
import { openPage, readyCompany, useAppWithMail, verdictOf } from "../signoff/support";
import { addStaff } from "../support/staff";
import { submittedCase } from "./support";

const { app } = useAppWithMail({ PROKURA_OPS_DESK: "on" });
const staff = { staffId: "" };
const file = { fileName: "../Urkunde ä.pdf", bytes: new TextEncoder().encode("%PDF-1.7") };
const early = {};

beforeAll(async () => {
  const company = await readyCompany(app);
  const page = await openPage(app.platform, company);
  await page.press();
  Object.assign(early, { company, page });
  Object.assign(staff, await addStaff(app.platform.db));
});

async function tablesSeenOf(company) {
  const tables = await company.query(
    sql`select table_name::text as name from information_schema.columns where table_schema = 'public' and column_name = 'company_id'`,
  );
  return atDesk(app.platform.db, staff, async (tx) => {
    const seen = {};
    for (const { name } of [...tables, { name: "companies" }]) {
      const column = sql.identifier(name === "companies" ? "id" : "company_id");
      const rows = await rowsOf(tx, sql`select from ${sql.identifier(name)} where ${column} = ${company.id}`);
      if (rows.length > 0) seen[name] = rows.length;
    }
    return seen;
  });
}

it("makes no case while there is no staff, and staff who come later see only that a mail went", async () => {
  expect(early.page.preview.staff).toBeUndefined();
  expect(await early.company.rows("cases")).toEqual([]);
  expect(await tablesSeenOf(early.company)).toEqual({ deliveries: 1 });
});

it("leaves a request that was never handed over to its founder", async () => {
  await early.page.reaches("sent");
  await early.company.query(
    sql`update deliveries set state = 'failed' where company_id = ${early.company.id}`,
  );
  const { id } = await early.page.delivery();
  expect(verdict(await resendDelivery(app.platform, staff, id))).toBe("notHandedOver");
});

it("shows staff what was handed over, and no draft, chat or history", async () => {
  const { company, step } = await submittedCase(app, staff);
  await step("send_back", { message: "?" });
  await currentConversation(app.platform, company.owner);
  await company.run("update_capital", { amount: 2000 });
  await company.run("generate_documents");
  await company.run("get_submission_link");
  await company.runAs(company.agent, "abandon");
  const { case_words, ...seen } = await tablesSeenOf(company);
  expect(seen).toEqual({ cases: 1, case_events: 2, deliveries: 1, letters: 1, submissions: 1, files: 3 });
});

it("records every look, and nobody can change the record", async () => {
  const { company, caseId, view } = await submittedCase(app, staff);
  const { documents } = await view();
  const pdf = await caseFile(app.platform, staff, caseId, { document: documents[0].kind });
  const zip = await caseFile(app.platform, staff, caseId, "package");
  expect(Object.keys(unzipSync(zip.bytes))).toContain(pdf.fileName);
  expect((await view()).looks.map(({ by, text }) => [by, text])).toEqual(
    [undefined, zip.fileName, pdf.fileName, undefined].map((text) => ["Ines Brandt", text]),
  );
  for (const change of [sql`delete from case_events`, sql`update case_events set staff_id = null`]) {
    expect(await databaseError(company.query(change))).toContain("these rows are final");
  }
});

it("gives a founder and a deactivated colleague nothing", async () => {
  const { company, caseId, view, step, events } = await submittedCase(app, staff);
  const former = await addStaff(app.platform.db);
  await company.query(sql`update staff set deactivated_at = now() where user_id = ${former.staffId}`);
  for (const who of [former, { staffId: company.owner.userId }]) {
    expect([
      await verdictOf(view(who)),
      await step("advance", {}, who),
      await verdictOf(caseFile(app.platform, who, caseId, "package")),
      verdict(await addNote(app.platform, who, caseId, "x")),
      verdict(await addUpload(app.platform, who, caseId, file)),
    ]).toEqual(Array(5).fill("notFound"));
    const rows = await app.platform.db.transaction({ userId: who.staffId, desk: true }, (tx) =>
      rowsOf(tx, sql`select from cases`),
    );
    expect(rows).toEqual([]);
  }
  expect(await events()).toEqual(["submitted"]);
});

it("hands uploads to that company alone, keeps notes from it, and deletes both with it", async () => {
  const { company, caseId, own, view } = await submittedCase(app, staff);
  await addNote(app.platform, staff, caseId, "Klang am Telefon unsicher.\r\nNachfassen.");
  expect(verdict(await addUpload(app.platform, staff, caseId, { ...file, bytes: new Uint8Array() }))).toBe(
    "emptyFile",
  );
  await addUpload(app.platform, staff, caseId, file);
  await addUpload(app.platform, staff, caseId, { ...file, fileName: "seite.html" });
  const [deed, wrong] = (await own()).uploads;
  expect(await ownUpload(app.platform, company.owner, deed.id)).toMatchObject({
    fileName: "..-Urkunde ä.pdf",
  });
  expect((await ownUpload(app.platform, company.owner, wrong.id)).contentType).toBe(
    "application/octet-stream",
  );
  for (const person of [early.company.owner, await company.join("advisor")]) {
    expect(await verdictOf(ownUpload(app.platform, person, deed.id))).toBe("notFound");
  }
  await removeUpload(app.platform, staff, caseId, wrong.id);
  expect(await company.rows("case_uploads")).toMatchObject([{ id: deed.id }]);
  expect((await view()).timeline.find(({ isNote }) => isNote).text).toBe(
    "Klang am Telefon unsicher.\nNachfassen.",
  );

  const chunks = [];
  for await (const chunk of (await exportCompany(app.platform, company.owner)).chunks) chunks.push(chunk);
  const exported = unzipSync(Buffer.concat(chunks));
  expect(Object.keys(exported).filter((path) => path.includes("from-staff"))).toHaveLength(1);
  expect(
    JSON.parse(strFromU8(exported["tables/case_events.json"]))
      .map(({ kind }) => kind)
      .sort(),
  ).toEqual(["submitted"]);

  const assurance = { confirmed: true, passwordGiven: true };
  expect(verdict(await deleteCompany(app.platform, company.owner, assurance))).toBe("done");
  expect(await tablesSeenOf(company)).toEqual({});
});

it("gives new cases to the active staff in turn", async () => {
  const second = await addStaff(app.platform.db, "Ole Hansen");
  const assignees = [];
  for (const _ of Array(4)) assignees.push((await (await submittedCase(app, staff)).row()).assignee_id);
  expect(assignees).toEqual([second, staff, second, staff].map(({ staffId }) => staffId));
});
