import { headingOfItems, itemName, sheetAsPdf } from "@prokura/books";
import { sum } from "@prokura/core";
import { companies } from "@prokura/db";
import { renderPdf } from "@prokura/services/pdf";
import { camtStatement } from "@prokura/testing";
import { eq } from "drizzle-orm";
import { extractText } from "unpdf";
import { beforeAll, describe, expect, it } from "vitest";
import { itemRows, sheetRows } from "../../apps/web/src/reports/csv";
import { csvDownload } from "../../apps/web/src/server/csv";
import { importing } from "../bank/imports-support";
import { newMatcher } from "../bank/matching-support";
import { ago, today } from "../bank/support";
import { work } from "../invoices/ledger-support";
import { useApp } from "../runner/support";
import { figureAt, queryOf, reportsOf } from "./support";

const app = useApp();
const period = `${ago(40)}..${today}`;

async function newBooks(changes?) {
  const bank = await newMatcher(app, changes);
  return {
    ...bank,
    ...reportsOf(bank),
    becomes: (legalForm) =>
      app.platform.db.unsafeOwner.update(companies).set({ legalForm }).where(eq(companies.id, bank.id)),
    async spend(euros, category, row = {}) {
      const { id } = await bank.put({ amount: -100 * euros, ...row });
      await bank.write("transaction.categorize", { transaction: id, category });
      return id;
    },
  };
}

describe("with an invoice, a bill, their receipts and their payments all present", () => {
  let books: Awaited<ReturnType<typeof newBooks>>;
  beforeAll(async () => {
    books = await newBooks();
    const invoice = await books.bill(1000);
    await books.write("invoice.mark_paid", { invoice });
    await books.link(await books.income(119000), invoice);
    await books.putReceipt({
      merchant: "Elbwabe GmbH",
      gross: 119000,
      rates: [{ rate: 19, net: 100000, tax: 19000 }],
    });
    await books.write("receipt.link_transaction", { receipt: 1, transaction: 1 });
    await books.putReceipt({ issuedOn: ago(5) });
    await books.write("bill.create", { receipt: "B-2", category: "office" });
    await books.write("bill.mark_paid", { bill: "ER-1" });
    await books.link(await books.put(), "ER-1");
  });

  it("a company counts each once, without VAT", async () => {
    expect(await books.lines("profit", { period })).toEqual({
      Sales: 1000,
      Income: 1000,
      "Office supplies": 100,
      Expenses: 100,
      "Profit or loss before tax": 900,
    });
    expect(await books.lines("overview", { period })).toEqual({
      "Money in": 1190,
      "Money out": 119,
      "Sales by invoice, net": 1000,
      "Profit or loss before tax": 900,
      "Cash in the books": 1071,
      "Owed to you": 0,
      "You owe vendors": 0,
    });
  });

  it("a freelancer counts each once, with VAT", async () => {
    await books.becomes("freelancer");
    expect(await books.lines("profit", { period })).toEqual({
      "Paid invoices, net": 1000,
      "VAT received": 190,
      Income: 1190,
      "Office supplies": 100,
      "VAT on purchases": 19,
      Expenses: 119,
      "Profit or loss before tax": 1071,
    });
  });

  it("the items lead to the invoice and the bill", async () => {
    const { path } = figureAt(await books.draw("profit", { period }), "Profit or loss before tax");
    const [[invoice], [bill]] = [await books.rows("invoices"), await books.rows("bills")];
    expect(await books.behind(path)).toMatchObject({
      total: 107100,
      items: [
        { party: "Quendel Bedarf GmbH", amount: -11900, path: `/bills/${bill.id}` },
        { party: "Acme GmbH", amount: 119000, path: `/invoices/${invoice.id}` },
      ],
    });
    const { title } = await books.read((context) => headingOfItems(context, queryOf(path)));
    expect(title.en).toBe("Profit or loss before tax");
  });
});

it.each([true, false])(
  "profit by cash and by invoice differ by the open items (small business: %s)",
  async (smallBusiness) => {
    const books = await newBooks({ settings: { smallBusiness } });
    const [partlyPaid, lost] = [await books.bill(1000), await books.bill(300), await books.bill(77.77)];
    await books.write("invoice.mark_paid", { invoice: partlyPaid, amount: 400 });
    await books.write("invoice.mark_paid", { invoice: lost, amount: 100 });
    await books.write("invoice.write_off", { invoice: lost });
    const deposit = await books.issue({ lines: [work(500)], kind: "deposit" });
    await books.write("invoice.mark_paid", { invoice: deposit, amount: 200 });
    await books.owe({ amount: 238 });
    await books.write("bill.mark_paid", { bill: "ER-1", amount: 100 });
    await books.spend(50, "software");
    await books.spend(2000, "private");

    const byInvoice = (await books.lines("profit", { period }))["Profit or loss before tax"];
    await books.becomes("freelancer");
    const byCash = (await books.lines("profit", { period }))["Profit or loss before tax"];
    const open = async (table) =>
      (await books.rows(table)).filter(({ id }) => id !== deposit).reduce((all, one) => all + one.open, 0);
    const { outputVat = 0, inputVat = 0, depositsReceived } = await books.balances();
    expect(outputVat === 0).toBe(smallBusiness);
    expect(Math.round(100 * (byInvoice - byCash))).toBe(
      (await open("invoices")) - (await open("bills")) + depositsReceived + outputVat + inputVat,
    );
  },
);

it("an own account is a line of its own, and no part of its category's", async () => {
  const books = await newBooks();
  await books.write("chart.create_account", { name: "KI-Werkzeuge", category: "software" });
  await books.spend(119, "software");
  await books.spend(357, "KI-Werkzeuge");
  expect(await books.lines("expenses", { period })).toEqual({
    "KI-Werkzeuge": 300,
    Software: 100,
    Total: 400,
  });
  const report = await books.draw("profit", { period });
  for (const [label, amount] of Object.entries({ Software: 10000, "KI-Werkzeuge": 30000 }))
    expect(await books.behind(figureAt(report, label).path)).toMatchObject({
      total: amount,
      items: [{ amount }],
    });
});

it("overview and balance sheet say what of a bank's balance is in no transaction", async () => {
  const books = await newBooks();
  await importing(app, books).importFile(
    camtStatement([{ date: ago(3), amount: -2900, party: "Zwirbel OHG", memo: "Auftrag 8" }], {
      opening: 500_000,
    }),
  );
  for (const action of ["report.overview", "report.balance_sheet"]) {
    const { notIncluded } = await books.done(action, { period });
    expect(notIncluded.at(-1).what.en).toMatch(
      /5\.000,00\s€ of its balance \(4\.971,00\s€\) comes from no transaction/,
    );
  }
});

it("the balance sheet sets no overdraft or overpayment off against another's balance", async () => {
  const books = await newBooks();
  const card = await books.addAccount({ name: "Kreditkarte" });
  await books.spend(-1000, "shareCapital");
  await books.spend(300, "private", { accountId: card.id });
  await books.bill(500);
  const invoice = await books.bill(100);
  await books.write("invoice.mark_paid", { invoice });
  await books.write("invoice.cancel", { invoice });
  await books.write("bill.create", { vendor: "Elbtal AG", amount: 238, category: "office" });
  await books.write("bill.create", {
    vendor: "Zwirbel OHG",
    amount: 119,
    category: "office",
    creditNote: true,
  });

  const expected = {
    ...{ "At the bank": 1000, "Bank, overdrawn": 300, "Owed by clients": 595, "Owed to clients": 119 },
    ...{ "Owed by vendors": 119, "Owed to vendors": 238 },
  };
  const totals = { "Total assets": 2133, "Total equity and liabilities": 2133 };
  expect(await books.lines("balance", { period })).toMatchObject({ ...expected, ...totals });
  const sheet = await books.draw("balance", { period });
  for (const { amount, path } of Object.keys(expected).map((label) => figureAt(sheet, label))) {
    const { items, total } = await books.behind(path);
    expect([total, sum(items.map((item) => item.amount))]).toEqual([amount, amount]);
  }
});

describe("a company's first weeks", () => {
  let books: Awaited<ReturnType<typeof newBooks>>;
  beforeAll(async () => {
    books = await newBooks();
    await books.spend(-1000, "shareCapital", { bookedOn: ago(400) });
    await books.spend(119, "software", { bookedOn: ago(400) });
    await books.spend(2380, "equipment");
    await books.spend(30, "private");
    await books.spend(200, "tradeTax");
    await books.spend(300, "wageTax", { party: "Finanzamt" });
    await books.spend(119, "software", { party: "Hetzner Online GmbH", memo: '=HYPERLINK("x";"y")' });
    const corrected = await books.spend(238, "office", { party: "HETZNER ONLINE" });
    await books.write("transaction.categorize", { transaction: corrected, category: "software" });
    await books.put({ amount: -5000 });
  });

  it("stand in the balance sheet on the side that their sign says", async () => {
    expect(await books.lines("balance", { period })).toEqual({
      "Assets at book value": 2000,
      "VAT to be refunded": 456,
      "Owed by shareholders": 30,
      "Total assets": 2486,
      "Share capital": 1000,
      "Result of earlier years": -100,
      "Result of the fiscal year": -800,
      Equity: 100,
      "Bank, overdrawn": 2386,
      "Total equity and liabilities": 2486,
    });
  });

  it("say what is not in the figures", async () => {
    const missing = async (action) =>
      (await books.done(action, { period })).notIncluded.map(({ what }) => what.en.replace(/\s/g, " "));
    const unbooked = "Transactions without a confirmed category: 1 (-50,00 €)";
    expect(await missing("report.profit_and_loss")).toEqual([
      unbooked,
      expect.stringContaining("until they are assets: 1 (2.000,00 €)"),
    ]);
    expect(await missing("report.balance_sheet")).toEqual([
      unbooked,
      expect.stringContaining("its opening balance is unknown"),
    ]);
  });

  it("keep taxes on profit below the line", async () => {
    expect(await books.lines("profit", { period })).toMatchObject({
      Expenses: 600,
      "Profit or loss before tax": -600,
      "Trade tax": 200,
      "Profit or loss after tax": -800,
    });
  });

  it("add up the spellings of one payee, and list no correction", async () => {
    const report = await books.draw("expenses", { period, by: "payee", category: "software" });
    const [payee, total] = report.tables[0].rows;
    expect([payee.figures[0].amount, payee.share, total.figures[0].amount]).toEqual([30000, 100, 30000]);
    const all = figureAt(await books.draw("expenses", { period, by: "payee" }), payee.label.en);
    const { items } = await books.behind(all.path);
    expect(items.map((item) => itemName(item).en)).toEqual(["Transaction U-8", "Transaction U-7"]);
  });

  it("go into a spreadsheet with amounts as numbers and memos as text", async () => {
    const report = await books.draw("profit", { period });
    const text = (pages, locale) => csvDownload("name", pages, locale).text();
    expect(await text([sheetRows(report)], "de")).toContain(
      "Gewinn oder Verlust vor Steuern;-600,00;0,00;-600,00\r\n",
    );
    expect(await text([sheetRows(report)], "en")).toContain(
      "Profit or loss before tax,-600.00,0.00,-600.00\r\n",
    );
    const { items } = await books.behind(figureAt(report, "Profit or loss before tax").path);
    const rest = async () => ({ items: items.slice(1) });
    const lines = (await text(itemRows(rest, { items: items.slice(0, 1), next: "1" }, "de"), "de")).split(
      "\r\n",
    );
    expect(lines).toHaveLength(5);
    expect(lines[2]).toMatch(
      /^Umsatz U-7;[\d.]{10};Hetzner Online GmbH;"'=HYPERLINK\(""x"";""y""\)";Software;-100,00$/,
    );
  });

  it("are printed with what they leave out", async () => {
    const pdf = await renderPdf(
      sheetAsPdf(await books.draw("balance", { period }), "Elbwabe GmbH", "de", new Date()),
    );
    const text = (await extractText(pdf, { mergePages: true })).text.replace(/\s+/g, " ");
    for (const words of ["Summe Aktiva 2.486,00 €", "Summe Passiva 2.486,00 €", "Nicht in diesen Zahlen"])
      expect(text).toContain(words);
  });

  it.each([
    ["report.overview", { period: "neulich" }, "notAPeriod"],
    ["report.overview", { period: "2000-01-01..2026-12-31" }, "periodTooLong"],
    ["report.balance_sheet", { period: "31.02.2026" }, "notADate"],
    ["report.profit_and_loss", { period: "1.2.2026 bis 31.2.2026" }, "notADate"],
    ["report.expenses", { category: "private" }, "notAnExpense"],
  ])("refuse %s for %j", async (action, input, code) => {
    const [field] = Object.keys(input);
    expect((await books.run(action, input)).problems).toMatchObject([{ code, field }]);
  });
});
