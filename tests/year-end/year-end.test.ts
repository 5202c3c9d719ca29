import { sheetAsPdf } from "@prokura/books";
import { sum } from "@prokura/core";
import { taxSettings } from "@prokura/db";
import { renderPdf } from "@prokura/services/pdf";
import { expect, test } from "vitest";
import { reopenMonths } from "../../packages/books/src/periods/plan";
import { newBank } from "../bank/support";
import { work, year } from "../invoices/ledger-support";
import { reportsOf } from "../reports/support";
import { useApp } from "../runner/support";

const app = useApp();

// Far enough back for the following 10 January to have passed.
const old = year - 2;
const period = String(old);

async function business(legalForm: string, settings = {}) {
  const bank = await newBank(app, { details: { legalForm }, settings });
  await app.platform.db.unsafeOwner
    .insert(taxSettings)
    .values({ companyId: bank.id, startsOn: `${old}-01-01` });
  const reports = reportsOf(bank);
  return {
    ...bank,
    ...reports,
    move: (bookedOn: string, amount: number, category: string, more = {}) =>
      bank.write("transaction.create", {
        ...{ account: "Geschäftskonto", bookedOn, amount, category, ...more },
        direction: amount > 0 ? "in" : "out",
      }),
    /** In euros, by the number of the line or the account. */
    async numbered(action: string, input = { period }) {
      const { tables } = await bank.done(action, input);
      const rows = tables.flatMap(({ rows }) => rows);
      return Object.fromEntries(
        rows.map(({ number, label, amounts }) => [number ?? label.en, amounts.filter((one) => one !== null)]),
      );
    },
    async expectItemsBehind(kind: string, input = { period }) {
      const { tables } = await reports.draw(kind, input);
      const figures = tables.flatMap(({ rows }) => rows).flatMap(({ figures }) => figures);
      const linked = figures.filter((figure) => figure?.path && figure.amount);
      expect(linked.length).toBeGreaterThan(8);
      for (const { amount, path } of linked) {
        const { items, total } = await reports.behind(path, 2);
        expect([total, sum(items.map((item) => item.amount))], path).toEqual([amount, amount]);
      }
    },
  };
}

async function euerOf(books, asked = period): Promise<Record<string, number[]>> {
  const { tables } = await books.draw("euer", { period: asked });
  return Object.fromEntries(
    tables
      .flatMap(({ rows }) => rows)
      .map(({ label, figures }) => [label.en, figures.filter(Boolean).map(({ amount }) => amount / 100)]),
  );
}

test("a freelancer's year by the lines of the form", async () => {
  const books = await business("freelancer");
  const invoice = await books.issue({
    lines: [work(5000)],
    issuedOn: `${old}-03-01`,
    suppliedFrom: `${old}-03-01`,
  });
  await books.write("invoice.mark_paid", { invoice, paidOn: `${old}-03-20` });
  await books.issue({ lines: [work(900)], issuedOn: `${old}-12-20`, suppliedFrom: `${old}-12-20` });
  await books.move(`${old}-04-02`, 12, "interestReceived");
  await books.move(`${old}-04-08`, -950, "vatPayments");
  await books.move(`${old}-08-14`, 40, "vatPayments");
  await books.move(`${old}-05-05`, -214, "meals");
  await books.move(`${old}-05-06`, -35.7, "gifts");
  await books.move(`${old}-05-07`, -119, "undeductedGifts");
  await books.move(`${old}-06-01`, -59.5, "phone");
  await books.move(`${old}-06-02`, -23.8, "internet");
  await books.move(`${old}-07-01`, -2000, "private");
  await books.move(`${old}-07-02`, -300, "incomeTax");
  await books.move(`${old}-07-03`, 500, "private");
  await books.write("history.undo", { revision: await books.move(`${old}-07-04`, -77, "private") });
  await books.move(`${old + 1}-01-08`, -171, "vatPayments", { memo: `USt Q4/${old}` });

  expect(await euerOf(books)).toEqual({
    "Income that bears VAT, net": [5000],
    "Income without VAT": [12],
    "VAT received": [950],
    "VAT refunded by the tax office": [40],
    "Total income": [6002],
    "Phone and internet": [70],
    "VAT paid on purchases": [33],
    "VAT paid to the tax office": [1121],
    Gifts: [30, 119],
    "Business meals": [140, 60],
    "Total expenses": [1394, 179],
    "Profit or loss": [4608],
    "Taken out privately": [2300],
    "Put in privately": [500],
  });
  expect(await books.lines("profit", { period })).toMatchObject({
    "Profit or loss before tax": 4608,
    "Business meals": 140,
    "Business meals, not deductible": 60,
  });
  expect((await books.lines("overview", { period }))["Money out"]).toBe(1394 + 179 - 40);
  expect((await books.lines("expenses", { period, category: "meals" })).Total).toBe(200);
  await books.expectItemsBehind("euer");

  const { notice, basis } = await books.done("report.euer", { period: "März 2025" });
  expect([notice.en, basis.en]).toEqual([
    expect.stringContaining("files no annual return"),
    expect.stringMatching(/2025 form.*language model/),
  ]);
  const totalLines = async (period) => Object.keys(await books.numbered("report.euer", { period }));
  expect(await totalLines("2025")).toEqual(expect.arrayContaining(["23", "75", "106", "107"]));
  expect(await totalLines("2026")).toEqual(expect.arrayContaining(["23", "76", "107", "108"]));
  expect(await books.tryTo("report.euer", { period: "2024-07-01..2025-06-30" })).toContain("notOneYear");
});

test("a Kleinunternehmer enters all income in one line, and 70 % of a meal's gross", async () => {
  const books = await business("freelancer", { smallBusiness: true });
  await books.move(`${old}-02-01`, 1000, "sales");
  await books.move(`${old}-02-02`, 5, "interestReceived");
  await books.move(`${old}-02-03`, -107, "meals");
  expect(await euerOf(books)).toMatchObject({
    "Income as a Kleinunternehmer": [1005],
    "Total income": [1005],
    "Business meals": [74.9, 32.1],
    "Profit or loss": [930.1],
  });
});

test("the ten-day rule follows the extension, and reaches December once that is reopened", async () => {
  const books = await business("freelancer");
  const profits = async () => [
    ...(await euerOf(books))["Profit or loss"],
    ...(await euerOf(books, String(old + 1)))["Profit or loss"],
  ];
  await books.move(`${old}-11-02`, -10, "bankFees");
  await books.write("period.close", { period });
  await books.move(`${old + 1}-01-09`, -200, "vatPayments");
  expect(await profits()).toEqual([-10, -200]);
  expect((await books.draw("euer", { period })).cautions.map(({ words }) => words.en)).toContainEqual(
    expect.stringContaining(`belongs to ${old}`),
  );

  await books.inWrite((context) => reopenMonths(context, [`${old}-12-01`]));
  expect(await profits()).toEqual([-210, 0]);
  const revision = await books.write("tax.update_settings", { fromYear: old, hasExtension: true });
  expect(await profits()).toEqual([-10, -200]);
  await books.write("history.undo", { revision });
  expect(await profits()).toEqual([-210, 0]);
  expect(await books.balances()).toEqual({ bank: -210_00, bankFees: 10_00, vatPayments: 200_00 });
});

test("a company's trial balance, and the tax on what it may not deduct", async () => {
  const books = await business("gmbh");
  const [last, next] = [year - 1, String(year - 1)];
  await books.addAccount({ name: "=Tagesgeld" });
  await books.move(`${old}-01-05`, 25_000, "shareCapital");
  await books.move(`${old}-09-01`, 1190, "sales");
  await books.move(`${last}-02-01`, 11_900, "sales");
  await books.move(`${last}-03-01`, -1070, "meals");
  await books.move(`${last}-03-02`, 107, "meals");
  await books.move(`${last}-03-03`, 8, "interestReceived", { account: "=Tagesgeld" });
  await books.write("history.undo", { revision: await books.move(`${last}-03-04`, -50, "dues") });
  await books.done("bill.create", {
    vendor: "Wolkenwerk",
    amount: 238,
    category: "office",
    issuedOn: `${last}-04-01`,
  });
  await books.write("bill.mark_paid", {
    bill: (await books.rows("bills"))[0].id,
    paidOn: `${last}-04-09`,
    amount: 100,
  });

  expect(await books.numbered("report.trial_balance", {})).toEqual({
    "0800": [-25_000, 0, 0, -25_000],
    1200: [26_190, 12_007, 1070, 37_127],
    1210: [0, 8, 0, 8],
    1360: [0, 0, 100, -100],
    1571: [0, 70, 7, 63],
    1576: [0, 38, 0, 38],
    1600: [0, 100, 238, -138],
    1776: [-190, 0, 1900, -2090],
    2650: [0, 0, 8, -8],
    4650: [0, 700, 70, 630],
    4654: [0, 300, 30, 270],
    4930: [0, 200, 0, 200],
    8400: [0, 0, 10_000, -10_000],
    "Result of earlier years": [-1000, 0, 0, -1000],
    Total: [0, 13_423, 13_423, 0],
  });
  const march = { period: `${last}-03` };
  expect(await books.numbered("report.trial_balance", march)).toMatchObject({
    8400: [-10_000, 0, 0, -10_000],
  });
  await books.expectItemsBehind("trial", march);
  expect(await books.tryTo("report.euer", {})).not.toEqual(await books.tryTo("report.trial_balance", {}));

  const pdf = sheetAsPdf(await books.draw("trial", { period: next }), "Probe GmbH", "en", new Date());
  expect(pdf.blocks[0]).toMatchObject({ text: expect.stringContaining("files no annual return") });
  expect((await renderPdf(pdf)).length).toBeGreaterThan(1000);

  const { parts } = await books.done("tax.estimate", {});
  const estimated = parts.find(({ title }) => title.en.endsWith(next)).lines;
  expect(estimated.slice(0, 3).map(({ amount }) => amount.replace(/\s/g, " "))).toEqual([
    "8.908,00 €",
    "270,00 €",
    "1.376,00 €",
  ]);
});
