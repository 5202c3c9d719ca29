import { cases, caseWords } from "@prokura/db";
import { readQueue } from "@prokura/signoff/queue";
import { eq, sql } from "drizzle-orm";
import { afterAll, expect, it } from "vitest";
import { startApp } from "../support/app";
import { addStaff } from "../support/staff";
import { addCase } from "./support";

const app = await startApp();
afterAll(() => app.stop());
const { db } = app.platform;
const me = await addStaff(db);
const search = (q) => readQueue(app.platform, me, { q });
const found = async (q) => (await search(q)).rows.map(({ id }) => id);

const other = await addCase(db);
const wanted = await addCase(db, {
  title: "Müller & Söhne Straßenbau GmbH",
  reference: "K7MA-E234",
  sender: { name: "Łukasz Oeztuerk-Böhm", email: "l.boehm+firma@post.test" },
  recipient: { name: "Dr. René Weiß", email: "kanzlei@example.com" },
  state: "withdrawn",
  turn: null,
});

it.each([
  ...[
    "Müller",
    "MÜLLER",
    "mueller",
    "muller",
    "Mu\u0308ller",
    "mül",
    "Mue",
    "soehne müller",
    "Müller & Söhne",
  ],
  ...["strassenbau", "STRAẞENBAU", "Öztürk", "böhm", "lukasz", "Łuk", "rene weiss", "  Weiß  müller "],
  ...["K7MA-E234", "k7mae234", "k7ma e234", "K7MA–E234", "k7ma-e", "e234"],
  ...["l.boehm+firma@post.test", "L.Boehm", "kanzlei@", "müller\0"],
])("finds a closed case by %j", async (typed) => {
  expect(await found(typed)).toEqual([wanted.id]);
});

it.each(["üller", "müller lindner", "K7MA-E235", "%", "_", "' or 1=1 --", "\\"])(
  "finds nothing by %j",
  async (typed) => {
    expect(await found(typed)).toEqual([]);
  },
);

it("follows a change of notary that the company's own transaction makes", async () => {
  const recipient = { name: "Notarin Ярослава Ćosić", email: "cosic@example.com" };
  await db.transaction(other, (tx) => tx.update(cases).set({ recipient }).where(eq(cases.id, other.id)));
  expect(await found("Cosic Яро")).toEqual([other.id]);
  expect(await db.unsafeOwner.$count(caseWords, eq(caseWords.word, "seidel"))).toBe(0);
});

it("keeps the words from everyone but staff", async () => {
  expect(await db.transaction(other, (tx) => tx.$count(caseWords))).toBe(0);
});

it("is complete for words that thousands of cases share, and caps its counts", async () => {
  await db.unsafeOwner.execute(sql`
    insert into cases (company_id, submission_id, kind, subject, reference, title, sender, recipient, state, turn)
    select company_id, submission_id, kind, n::text, '', case when n <= 1500 then 'Nord Holding' else 'Süd Holding' end || ' N' || n,
      '{"name": ""}', '{"name": ""}', state, turn
    from cases, generate_series(1, 3100) n where id = ${other.id}`);
  expect(await search("holding")).toMatchObject({
    rows: { length: 50 },
    total: { count: 50, isCapped: true },
  });
  expect(await search("nord")).toMatchObject({ rows: { length: 50 }, next: expect.any(String) });
  expect((await search("holding n3100")).rows).toMatchObject([{ title: "Süd Holding N3100" }]);
  expect(await found("nord süd")).toEqual([]);
  expect((await search("")).counts.unassigned).toEqual({ count: 999, isCapped: true });
});
