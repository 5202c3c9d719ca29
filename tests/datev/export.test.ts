import { buffer } from "node:stream/consumers";
import { downloadDatev } from "@prokura/books";
import { monthOf, periodBefore, periodKey } from "@prokura/books/period";
import { anyRole } from "@prokura/core";
import { clients, closedMonths, members, receiptLinks, vendors } from "@prokura/db";
import { bookAsDatev, readDatevFile, totalsBy } from "@prokura/testing";
import { eq, sql } from "drizzle-orm";
import { unzipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { documentPackages } from "../../packages/books/src/datev/document-packages";
import { newBank, numbered, today } from "../bank/support";
import { useApp, verdict } from "../runner/support";
import { numbers, openExport } from "./support";

const app = useApp();
const month = monthOf(today);
const period = periodKey(month);
const [first, second] = [numbered(1), numbered(2)];
let bank: Awaited<ReturnType<typeof newBank>>;
let invoice: string;
let receipt: { id: string };

const spend = (input) =>
  bank.done("transaction.create", { account: "Geschäftskonto", amount: -119, ...input });

beforeAll(async () => {
  const db = app.platform.db.unsafeOwner;
  bank = await newBank(app);
  invoice = await bank.issue({ suppliedFrom: today });
  await bank.done("invoice.mark_paid", { invoice });
  const late = await bank.addClient({
    name: "Spät GmbH",
    street: "Weg 1",
    postcode: "01067",
    city: "Dresden",
  });
  await db.update(clients).set({ number: 70_001 }).where(eq(clients.id, late.id));
  await bank.issue({ client: late.id, suppliedFrom: today });
  await bank.done("bill.create", {
    vendor: "Müller & Söhne",
    amount: 238,
    reference: "R 17.3",
    category: "goods",
  });
  // What a document gives as its seller's VAT ID is stored unchecked.
  await db.update(vendors).set({ vatId: "DE=A1+B1" }).where(eq(vendors.companyId, bank.id));
  await bank.addAccount({ name: "Kreditkarte", kind: "card", createdAt: new Date("2100-01-01") });
  await spend({ party: '=SUM(A1;"x")', category: "office" });
  await spend({ account: "Kreditkarte", party: "Wolkenwerk", category: "software" });
  receipt = await bank.putReceipt();
  const [proved] = await bank.rows("transactions", "number");
  await db
    .insert(receiptLinks)
    .values({ companyId: bank.id, transactionId: proved.id, receiptId: receipt.id });
  await bank.put({ amount: -5000 });
}, 60_000);

test("the ZIP holds the rows, whom and what they name, and a note", async () => {
  const { fileName, files, batches, documents, note } = await openExport(app, bank.owner, { period });
  expect(fileName).toBe(`DATEV_1001_456_${period}.zip`);
  const [{ header, rows }] = batches;
  expect(header).toMatchObject({
    11: "1001",
    12: "456",
    15: month.from.replaceAll("-", ""),
    16: month.to.replaceAll("-", ""),
    21: "0",
    27: "03",
  });
  expect(
    rows.map((row) =>
      [1, 2, 7, 8, 9, 11, 22]
        .map((at) => row[at])
        .filter(Boolean)
        .join(" "),
    ),
  ).toEqual([
    `2856,00 S 10001 8400 ${first} Rechnung_${first}.pdf`,
    `2856,00 H 10001 1360 ${first}`,
    `2856,00 S 10000 8400 ${second} Rechnung_${second}.pdf`,
    "238,00 H 70001 3400 R-17-3",
    "119,00 H 1200 4930 9 U-1 B-1.pdf",
    "119,00 H 1210 4964 9 U-2",
  ]);
  expect(rows[4]).toMatchObject({ 14: `'=SUM(A1;"x")`, 20: `BEDI "${receipt.id}"` });

  const listed = (name, column) => readDatevFile(files[name]).rows.map((row) => `${row[1]} ${row[column]}`);
  expect(listed("EXTF_Debitoren_Kreditoren.csv", 6)).toEqual([
    "10000 Weitere Kunden",
    `10001 ${bank.client.name}`,
    "70001 Müller & Söhne",
  ]);
  expect(listed("EXTF_Debitoren_Kreditoren.csv", 10).at(-1)).toBe("70001 '=A1+B1");
  expect(listed("EXTF_Kontenbeschriftungen.csv", 2)).toEqual(["1200 Geschäftskonto", "1210 Kreditkarte"]);

  const { "document.xml": index, ...papers } = documents;
  expect(Object.keys(papers).sort()).toEqual(rows.flatMap((row) => row[22] || []).sort());
  for (const bytes of Object.values(papers)) expect(Buffer.from(bytes).toString("latin1", 0, 4)).toBe("%PDF");
  expect(Buffer.from(index).toString()).toContain(
    `<document guid="${invoice}"><extension xsi:type="File" name="Rechnung_${first}.pdf">`,
  );
  const said = note.replace(/[^\S\n]/g, " ");
  for (const words of [
    "Soll-Versteuerung",
    "Ergebnis vor Steuern: 4.400,00 €",
    "Buchungssätze: 6",
    "Ohne Beleg: U-2",
  ])
    expect(said).toContain(words);
  expect(said).toContain("Bankumsätze ohne bestätigte Kategorie: 1 (-50,00 €)");
});

test("the action gives a link once it has both numbers, which an advisor may name", async () => {
  const advisor = await bank.join("advisor");
  const asked = async (input) => (await bank.runAs(advisor, "datev.export", { period, ...input })).data;
  expect(await asked({})).toMatchObject({
    downloadUrl: undefined,
    obstacle: { en: expect.stringContaining("Beraternummer") },
  });
  const offered = await asked({ ...numbers, chart: "skr04" });
  expect(offered).toMatchObject({ entries: 6, invoices: 2, receipts: 1 });
  expect(offered.missing.map(({ label }) => label.en.split(":")[0])).toEqual([
    "Transactions without a confirmed category",
    "Transactions without a receipt",
    "Bills without a file of their own",
  ]);
  const { batches } = await openExport(
    app,
    advisor,
    Object.fromEntries(new URL(offered.downloadUrl).searchParams),
  );
  expect(totalsBy(bookAsDatev(batches).postings, ({ account }) => account)).toMatchObject({
    4400: -4800_00,
    1810: -119_00,
  });
  expect((await asked({ ...numbers, period: "2020" })).downloadUrl).toBeUndefined();

  const { chunks } = await downloadDatev(app.platform, advisor, { period, ...numbers });
  await app.platform.db.unsafeOwner.delete(members).where(eq(members.userId, advisor.userId));
  await expect(buffer(chunks)).rejects.toMatchObject({ problems: [{ code: "notFound" }] });
});

test.each([
  [{ period: "soon" }, "notAPeriod"],
  [{ period: "2000-01-01..2026-12-31" }, "exportTooLarge"],
  [{ datevAdvisor: 7 }, "outOfRange"],
])("%j is refused", async (input, code) => {
  expect(verdict(await bank.run("datev.export", input))).toBe(code);
});

test.each([
  [{ documents: 2, bytes: 1e9 }, [2, 1]],
  [{ documents: 9, bytes: 1 }, [1, 1, 1]],
])("documents beyond %j go in further packages, each with its own index", async (limits, counts) => {
  const scope = { companyId: bank.id, revision: 1e6, period: month, madeAt: new Date() };
  const packed = [];
  for await (const { content } of documentPackages(
    app.platform,
    { actor: bank.owner, roles: anyRole },
    scope,
    limits,
  )) {
    const { "document.xml": index, ...papers } = unzipSync(await buffer(content));
    expect(
      Buffer.from(index)
        .toString()
        .match(/(?<= name=")[^"]+/g),
    ).toEqual(Object.keys(papers));
    packed.push(Object.keys(papers));
  }
  expect(packed.map(({ length }) => length)).toEqual(counts);
  expect(new Set(packed.flat()).size).toBe(3);
});

test("more entries than are read at once each give their row", async () => {
  await bank.query(sql`with made as (
      insert into ledger_entries (company_id, revision, kind, booked_on, voucher, currency)
      select ${bank.id}::uuid, 0, 'transaction', date '2019-03-01' + n % 2, 'U-' || n, 'EUR' from generate_series(1, 2100) n
      returning id)
    insert into postings (company_id, entry_id, account, amount, original)
    select ${bank.id}::uuid, id, account, amount, amount from made, (values ('rent', 100), ('bank', -100)) line (account, amount)`);
  const [{ rows }] = (await openExport(app, bank.owner, { period: "2019" })).batches;
  expect([rows.length, new Set(rows.map((row) => row[11])).size]).toEqual([2100, 2100]);
});

test("a closed month goes locked in a file of its own, and what is booked during a download stays out", async () => {
  const before = periodBefore(month);
  await spend({ party: "Wolkenwerk", category: "software", bookedOn: before.to });
  const closed = { companyId: bank.id, month: before.from, vatMethod: "soll", revision: 1 };
  await app.platform.db.unsafeOwner.insert(closedMonths).values(closed);
  const { chunks } = await downloadDatev(app.platform, bank.owner, {
    period: `${before.from}..${month.to}`,
    ...numbers,
  });
  await spend({ party: "Wolkenwerk", category: "software" });
  const batches = Object.entries(unzipSync(await buffer(chunks))).filter(([name]) =>
    name.includes("Buchungsstapel"),
  );
  expect(
    batches.map(([name, bytes]) => [
      name,
      readDatevFile(bytes)
        .rows.map((row) => row[114])
        .join(""),
    ]),
  ).toEqual([
    [`EXTF_Buchungsstapel_${periodKey(before)}.csv`, "1"],
    [`EXTF_Buchungsstapel_${period}.csv`, "000000"],
  ]);
});
