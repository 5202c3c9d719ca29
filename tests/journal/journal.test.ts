import { vatFiguresOf, viewJournal } from "@prokura/books";
import { monthOf } from "@prokura/books/period";
import { bookAsDatev, totalsBy } from "@prokura/testing";
import { describe, expect, test } from "vitest";
import { readEntryList, readNewEntry } from "../../packages/books/src/journal/sentences";
import { readPayroll } from "../../packages/books/src/payroll/sentence";
import { openExport } from "../datev/support";
import { reportsOf } from "../reports/support";
import { useApp } from "../runner/support";
import { freelancer, newJournal } from "./support";

const app = useApp();
const pair = (debitAccount, creditAccount, amount, more = {}) => ({
  debitAccount,
  creditAccount,
  amount,
  ...more,
});

describe("a manual entry", () => {
  test.each([
    ["a company", undefined, -1600],
    ["a freelancer", freelancer, -119],
  ])("of %s counts by its own method", async (_, changes, profit) => {
    const books = await newJournal(app, changes);
    await books.post(pair("Bürobedarf", "privat", "119,00 €", { vat: "19 %" }));
    await books.post(pair("4955", "Rückstellung", "1.500"));
    await books.post(pair("SKR04 6837", "office", 40));
    expect(await books.balances()).toEqual({
      office: 6000,
      software: 4000,
      inputVat: 1900,
      private: -11900,
      bookkeeping: 150000,
      provisions: -150000,
    });
    expect(await books.profit("2025-03")).toBe(profit);
    expect(await reportsOf(books).lines("profit", { period: "2025" })).toMatchObject({ Software: 40 });
    const { items } = await reportsOf(books).behind("?view=cash&period=2025&accounts=software");
    expect(items).toMatchObject([
      { voucher: "M-3", party: "Notiz", path: expect.stringContaining("/ledger/entries/") },
    ]);
  });

  test.each([
    ["a company", undefined, { 81: 20000, 86: 10000, 66: 2600, 46: 5000, 47: 950, 67: 950 }],
    ["a Kleinunternehmer", { ...freelancer, settings: { smallBusiness: true } }, { 46: 5000, 47: 950 }],
  ])("of %s gives DATEV the return's VAT and the ledger's balances", async (_, changes, expected) => {
    const books = await newJournal(app, changes);
    await books.post({
      lines: [
        { account: "private", debit: 176 },
        { account: "software", debit: 50, vat: "euService" },
        {},
        { account: "3400", debit: 119 },
        { account: "8400", credit: 238 },
        { account: "sales", credit: 107, vat: "vat7" },
      ],
    });
    await books.post({
      lines: [
        { account: "literature", debit: 107, vat: "vat7" },
        { account: changes ? "office" : "literature", credit: 107 },
      ],
    });
    const { lines } = await books.read((context) => vatFiguresOf(context, monthOf("2025-03-01")));
    const filed = Object.fromEntries(lines.map(({ kz, exact }) => [kz, exact]));
    expect(filed).toMatchObject(expected);

    const { batches } = await openExport(app, books.owner, { period: "2025-03" });
    const datev = bookAsDatev(batches);
    expect(totalsBy(datev.vat, ({ kz }) => kz)).toMatchObject(expected);
    expect(batches[0].rows.filter((row) => row[7] === row[8])).toEqual([]);
    expect(batches[0].rows[0]).toMatchObject({ 11: "M-1", 14: "Notiz" });
    const { entries } = await books.read((context) => viewJournal(context, { period: "2025" }, 50));
    const shown = totalsBy(
      entries.flatMap((entry) => entry.lines),
      ({ number }) => Number(number),
    );
    expect(totalsBy(datev.postings, ({ account }) => account)).toEqual(shown);
  });

  test("is refused with its cause, and leaves nothing", async () => {
    const books = await newJournal(app, freelancer);
    const refusal = async (input) =>
      (await books.run("ledger.create_entry", { text: "x", ...input })).problems?.[0];
    const lines = (...all) => ({
      lines: all.map(([account, debit, credit]) => ({ account, debit, credit })),
    });
    for (const [input, code, field] of [
      [pair("office", "1200", 5), "accountKeptElsewhere", "creditAccount"],
      [pair("Vorsteuer", "private", 5), "accountKeptElsewhere", "debitAccount"],
      [pair("private", "8336", 5), "accountKeptElsewhere", "creditAccount"],
      [pair("6815", "private", 5), "unknownAccount", "debitAccount"],
      [pair("directorsPay", "private", 5), "categoryUnsuited", "debitAccount"],
      [pair("private", "sales", 5), "vatNeeded", "vat"],
      [pair("insurance", "private", 5, { vat: "vat19" }), "vatUnsuited", "vat"],
      [pair("otherReceivables", "8400", 5), "invoiceNeeded", "vat"],
      [pair("office", "4930", 5), "sameAccount", "lines"],
      [pair("office", "private", 0), "amountNeeded", "amount"],
      [lines(["rent", 10], ["private", null, 6], ["provisions", null, 4]), "partlyPaid", "lines"],
      [lines(["rent", 10, 10], ["private", null, 6]), "oneSideNeeded", "lines"],
    ])
      expect(await refusal(input), code).toMatchObject({ code, field });
    expect((await refusal(lines(["rent", 10], ["private", "", "9,50"]))).message.en).toMatch(
      /differ by 0,50/,
    );
    expect(await books.rows("ledger_entries")).toEqual([]);
  });

  test("is reversed on its own day, or after closing on the first open one", async () => {
    const books = await newJournal(app);
    await books.undo(await books.post(pair("rent", "provisions", 7)));
    await books.post(pair("office", "private", 119, { vat: "vat19" }));
    await books.close("2025-03-01");
    const late = { ...pair("rent", "provisions", 1), text: "x", bookedOn: "31.3.2025" };
    expect(await books.tryTo("ledger.create_entry", late)).toBe("periodClosed");

    const card = await books.card("ledger.create_entry", { reverse: "m2" });
    expect(card.rows).toMatchObject({ Date: "01.04.2025", "Profit before tax": "100,00 € more" });
    await card.approve();
    expect([await books.profit("2025-03"), await books.profit("2025-04")]).toEqual([-100, 100]);
    expect(await books.vat("soll_on")).toEqual({ "2025-03": -1900, "2025-04": 1900 });
    expect(await books.tryTo("ledger.create_entry", { reverse: "M-2" })).toBe("alreadyReversed");
    const { entries } = await books.done("ledger.list_entries", { period: "2025", search: "M-1" });
    expect(entries.map(({ name }) => name.en)).toEqual([
      "Entry M-1 (reversed)",
      "Entry M-1 (later reversed)",
    ]);
  });
});

test("an account's sheet carries its balance from page to page", async () => {
  const books = await newJournal(app);
  await books.write("chart.create_account", { name: "KI-Werkzeuge", category: "software" });
  await books.post(pair("software", "private", 1000, { bookedOn: "2024-12-31" }));
  await books.post(pair("software", "private", 100, { bookedOn: "2025-01-31" }));
  for (const amount of [1, 2, 4])
    await books.post(pair("ki werkzeuge", "private", amount, { text: `Müller ${amount}` }));
  await books.pay("2025-04-02", 119, "software");
  const view = (given) =>
    books.read((context) => viewJournal(context, { period: "2025-03-01..2025-04-30", ...given }, 2));

  const first = await view({ account: "software" });
  const second = await view({ account: "software", after: first.next });
  expect(first.sheet).toMatchObject({ broughtForward: 100_00, change: 107_00, balance: 207_00 });
  expect([...first.entries, ...second.entries].map(({ balance }) => balance)).toEqual([
    207_00, 107_00, 103_00, 101_00,
  ]);
  expect(second.next).toBeUndefined();
  expect(first.entries[0].path).toMatch(/^\/bank\/transactions\//);
  expect((await view({ account: "4964" })).sheet.balance).toBe(200_00);
  expect((await view({ account: "Konto 1576" })).sheet.balance).toBe(19_00);
  expect((await view({ account: "Privat" })).sheet).toMatchObject({
    broughtForward: -1100_00,
    change: -7_00,
  });
  const found = async (given) => (await view(given)).entries.map(({ text }) => text);
  expect(await found({ search: "MUELLER", account: "4966" })).toEqual(["Müller 4", "Müller 2"]);
  expect(await found({ search: "119,00" })).toEqual(["Empfänger"]);
  expect(await found({ search: "119,00", kind: "manual" })).toEqual([]);
});

test.each([
  [
    readNewEntry,
    "buche 4930 an 1890, 45 euro",
    { debitAccount: "4930", creditAccount: "1381", amount: "45" },
  ],
  [
    readNewEntry,
    "book 250 from account 4210 to 4240",
    { debitAccount: "4240", creditAccount: "4210", amount: "250" },
  ],
  [readNewEntry, "M-12 stornieren", { reverse: "M-12" }],
  [readEntryList, "kontoblatt 4930 für 2025", { account: "4930", period: "2025" }],
  [readEntryList, "postings on the rent account", { account: "rent" }],
  [readEntryList, "such die buchung über 2.380", { search: "2.380" }],
  [
    readPayroll,
    "Lohn 03/2025: brutto 3.000, AG-Anteil 600, SV 1.200",
    { month: "2025-03", grossWages: "3.000", employerShare: "600", socialSecurity: "1.200" },
  ],
])("a sentence fills its form: %#", async (read, text, expected) => {
  const books = await newJournal(app);
  expect((await books.read((context) => read(context, { text, open: {} }))).input).toEqual(expected);
});
