import { addDays, isRefusal, sum } from "@prokura/core";
import { inWindows1252 } from "@prokura/services/tables";
import { bookAsDatev, placeInDatev, readDatevFile, totalsBy } from "@prokura/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { categories, vatsFor } from "../categories";
import { grouped } from "../grouped";
import { creditOf } from "../invoices/issuing/credit-paper";
import { postBill } from "../ledger/bill-rules";
import { paperFor, Sheet } from "../ledger/fixtures";
import { includedTax } from "../ledger/part-shares";
import { postCancellation, postCredit, postReduction, postReversal } from "../ledger/rules";
import { totalOf } from "../ledger/shares";
import { supplyDayOf } from "../ledger/tax-days";
import { postTransaction } from "../ledger/transaction-rules";
import { inEuros } from "../paper";
import { places } from "../reports/places";
import { profitIn } from "../reports/profit";
import { figuresFrom } from "../taxes/vat/figures";
import { batchesIn, batchFiles } from "./format/batches";

const seeded = { seed: Number(process.env.DATEV_SEED ?? 9), numRuns: Number(process.env.DATEV_RUNS ?? 50) };
const one = fc.constantFrom;
const day = fc.integer({ min: 0, max: 420 }).map((days) => addDays("2026-12-01", days));
const cents = fc.oneof(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 1, max: 1e7 }));
const percent = fc.oneof(one(100), fc.integer({ min: 1, max: 100 }));
const exchangeRate = one(undefined, undefined, 1.0856, 11.2935);
const some = (of, maxLength, minLength = 0) => fc.array(of, { minLength, maxLength, size: "max" });

const sale = fc.record({
  prices: some(fc.tuple(cents, one(19, 7)), 3, 1),
  terms: fc.record({
    treatment: fc.oneof(
      one("domestic"),
      one(
        "smallBusiness",
        "domesticReverseCharge",
        "euService",
        "euGoods",
        "export",
        "nonEuService",
        "exempt",
      ),
    ),
    exchangeRate,
    issuedOn: day,
    suppliedFrom: day,
  }),
  deposits: some(fc.record({ percent: fc.integer({ min: 5, max: 40 }), day }), 2),
  steps: some(
    fc.record({ act: one("pay", "pay", "undo", "cashDiscounts", "badDebts", "credit"), percent, day }),
    4,
  ),
  cancelledAfter: one(undefined, undefined, undefined, 0, 45),
  client: one(10_001, 69_999, 70_000),
});

const own = { id: "own", name: "Messen", category: "advertising", numbers: { skr03: 4601, skr04: 6601 } };
const ownSales = { id: "ownSales", name: "Kurse", category: "sales", numbers: { skr03: 8201, skr04: 4201 } };
const part = fc
  .oneof(one("goods", "sales", "advertising"), one(...Object.keys(categories)))
  .chain((category) =>
    fc.record({
      category: one(category),
      vat: one(...vatsFor(category)),
      amount: cents,
      smallBusiness: one(undefined, undefined, true),
      own: one(
        undefined,
        [own, ownSales].find((added) => added.category === category),
      ),
      taxOffBy: one(0, 0, 1, -2),
    }),
  );
const spending = fc.record({
  parts: some(part, 3, 1),
  sign: one(1, 1, -1),
  exchangeRate,
  days: fc.tuple(day, day, day),
  paid: one(0, 40, 100),
  isBill: fc.boolean(),
  isReversed: one(false, false, true),
});

const year = fc.record({
  sales: some(sale, 8, 1),
  spendings: some(spending, 12, 1),
  isCompany: fc.boolean(),
  firstMonth: one(1, 1, 7),
  closed: one(new Map(), new Map([["2027-01-01", "soll"]])),
});

const blank = {
  suppliedOn: null,
  bankAccountId: null,
  partnerVatId: null,
  partnerNumber: null,
  isReversal: false,
};
const entryOf = (facts) => ({ ...blank, voucher: "1", party: "Acme", memo: null, documents: [], ...facts });

function take(sheet: Sheet, { act, percent, day }) {
  const { item, paper, open } = sheet;
  const original = Math.trunc((open * percent) / 100);
  if (act === "credit") {
    try {
      const credit = creditOf({ original: paper, earlier: [], left: item.billed }, { percent }, day);
      sheet.post(postCredit(item, credit, item.billed), day);
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  } else if (original && (act === "pay" || act === "undo")) {
    sheet.pay(day, original, inEuros(original, paper.exchangeRate && paper.exchangeRate * 1.03));
    if (act === "undo") sheet.entries.push(...sheet.entries.slice(-2).map((entry) => postReversal(entry)));
  } else if (original > 0) sheet.post(postReduction(item, { account: act, day, original }), day);
}

function entriesOfSale({ prices, terms, deposits, steps, cancelledAfter, client }) {
  const entries = [];
  const posted = new Map<Sheet, number>();
  function note(sheet: Sheet, bookedOn) {
    const suppliedOn = sheet.paper.kind === "deposit" ? null : supplyDayOf(sheet.paper);
    for (const postings of sheet.entries.slice(posted.get(sheet)))
      entries.push(entryOf({ kind: "invoice", bookedOn, suppliedOn, partnerNumber: client, postings }));
    posted.set(sheet, sheet.entries.length);
    return sheet;
  }
  const paid = deposits.map(({ percent, day }) => {
    const asked = prices.map(([price, rate]) => [Math.ceil((price * percent) / 100), rate]);
    const sheet = note(new Sheet(paperFor(asked, { ...terms, kind: "deposit" })), terms.issuedOn);
    take(sheet, { act: "pay", percent: 100, day });
    return note(sheet, day);
  });
  const deducted = paid.map(({ paper }) => ({ ...paper, rates: paper.totals.rates }));
  const paper = paperFor(prices, {
    ...terms,
    kind: paid.length > 0 ? "final" : "invoice",
    deposits: deducted,
  });
  const sheet = new Sheet(
    paper,
    paid.map(({ item }) => item),
  );
  note(sheet, paper.issuedOn);
  if (cancelledAfter === undefined) {
    for (const step of steps) {
      take(sheet, step);
      note(sheet, step.day);
    }
    return entries;
  }
  const cancelledOn = addDays(paper.issuedOn, cancelledAfter);
  const payments = steps.filter(({ act }) => act === "pay");
  for (const step of payments) {
    take(sheet, step);
    note(sheet, step.day);
  }
  sheet.post(postCancellation(sheet.entries[0], paper.issuedOn, cancelledOn), cancelledOn);
  take(sheet, { act: "pay", percent: 100, day: cancelledOn });
  note(sheet, cancelledOn);
  return entries;
}

const countsByCash = ({ category }) => Boolean(places[category].cash);

function entriesOfSpending({
  sign,
  exchangeRate,
  days: [bookedOn, taxedOn, paidOn],
  paid,
  isBill,
  isReversed,
  ...drawn
}) {
  const parts = drawn.parts.map(({ taxOffBy, ...part }) => {
    const signed = { ...part, amount: part.amount * sign };
    return { ...signed, tax: includedTax(signed) + taxOffBy };
  });
  const gross = sum(parts.map(({ amount }) => amount));
  const currency = exchangeRate ? "USD" : "EUR";
  let entries: object[];
  if (isBill) {
    // Profit by cash can be told from balances only while no asset or loan is still owed.
    const isPartly = paid < 100 && parts.every(countsByCash);
    const cashDiscount = isPartly ? 0 : Math.trunc(gross / 50);
    const amount = isPartly ? Math.trunc((gross * paid) / 100) : gross - cashDiscount;
    const payment = {
      paidOn,
      amount,
      cashDiscount,
      euros: inEuros(amount, exchangeRate && exchangeRate * 0.98),
    };
    const bill = {
      status: "open",
      gross,
      currency,
      exchangeRate,
      parts,
      issuedOn: bookedOn,
      suppliedOn: taxedOn,
    };
    entries = postBill(bill, [payment]).map((entry) => ({
      ...entry,
      suppliedOn: taxedOn,
      partnerNumber: 70_001,
    }));
  } else {
    const moved = { amount: gross, currency, euros: inEuros(gross, exchangeRate), status: "checked" };
    const postings = postTransaction({ ...moved, parts, bookedOn, taxedOn }, [], paid ? "bank" : "cash");
    entries = [{ kind: "transaction", bookedOn, bankAccountId: paid ? "bank" : "till", postings }];
  }
  const reversals = entries.map((entry) => ({
    ...entry,
    isReversal: true,
    postings: postReversal(entry.postings),
  }));
  return [...entries, ...(isReversed ? reversals : [])].map(entryOf);
}

async function* oneByOne(items) {
  yield* items;
}

async function exported(entries, { isCompany, firstMonth, closed }, chart, method) {
  const about = {
    ...{
      advisorNumber: 1001,
      clientNumber: 456,
      madeAt: new Date(0),
      chart,
      isCompany,
      methodOn: () => method,
    },
    own: new Map([own, ownSales].map((added) => [added.id, added])),
    money: new Map(
      chart === "skr03"
        ? [
            ["bank", 1210],
            ["till", 1000],
          ]
        : [
            ["bank", 1810],
            ["till", 1600],
          ],
    ),
  };
  const files = [];
  for (const batch of batchesIn({ from: "2026-12-01", to: "2028-03-31" }, firstMonth, closed)) {
    const within = entries.filter(({ bookedOn }) => batch.from <= bookedOn && bookedOn <= batch.to);
    for await (const { text } of batchFiles(batch, oneByOne(within), about, 40)) {
      const pieces = [];
      for await (const piece of inWindows1252(text)) pieces.push(piece);
      files.push(readDatevFile(Buffer.concat(pieces)));
    }
  }
  return bookAsDatev(files);
}

/** Each month's return, unrounded, beside the tax that the ledger holds for domestic sales. */
function returnsOf(postings, method) {
  const counted = postings.filter((posting) => posting[`${method}On`]);
  return [...grouped(counted, (posting) => posting[`${method}On`].slice(0, 7))].flatMap(([month, sums]) => [
    ...figuresFrom(sums).lines.map(({ kz, exact }) => ({ month, kz, amount: exact })),
    ...sums
      .filter(({ taxCase, part }) => taxCase === "domestic" && part === "tax")
      .map(({ amount }) => ({ month, kz: "salesTax", amount: -amount })),
  ]);
}

const byField = ({ month, kz }) => `${month} Kz ${kz}`;
const notProfit =
  "bank cash inTransit equipment securityDeposits loans shareholderLoans shareCapital distributions private profitTaxes";

test.each([
  ["skr03", "soll"],
  ["skr03", "ist"],
  ["skr04", "soll"],
  ["skr04", "ist"],
] as const)(
  "in any year the return, the reports and the %s file agree to the cent under %s",
  async (chart, method) => {
    const agrees = fc.asyncProperty(year, async (drawn) => {
      const entries = [...drawn.sales.flatMap(entriesOfSale), ...drawn.spendings.flatMap(entriesOfSpending)];
      for (const { postings } of entries) expect(totalOf(postings).amount).toBe(0);
      const ledger = entries.flatMap(({ bookedOn, postings }) =>
        postings.map((posting) => ({ ownAccountId: null, ...posting, month: bookedOn.slice(0, 7) })),
      );
      const datev = await exported(entries, drawn, chart, method);

      expect(totalsBy(datev.vat, byField)).toEqual(totalsBy(returnsOf(ledger, method), byField));
      expect(
        totalsBy(datev.postings, ({ month, account }) => `${month} ${placeInDatev(account, chart)}`),
      ).toEqual(totalsBy(ledger, ({ month, account }) => `${month} ${places[account].booked}`));
      const balances = totalsBy(datev.postings, ({ account }) => placeInDatev(account, chart));
      const total = (names: string) => sum(names.split(" ").map((name) => balances[name] ?? 0));
      expect(profitIn("booked", ledger).beforeTaxes + total("income expenses")).toBe(0);
      const paid = ledger.filter(({ cashOn }) => cashOn);
      // The reverse charge that a Kleinunternehmer owes on equipment raises its cost, and moves no money.
      const unpaid = totalOf(ledger.filter(({ account, original }) => account === "equipment" && !original));
      const undeducted = totalOf(paid.filter(({ account }) => places[account].cash === "undeducted"));
      expect(profitIn("cash", paid).beforeTaxes + unpaid.amount - undeducted.amount - total(notProfit)).toBe(
        0,
      );
    });
    await fc.assert(agrees, { ...seeded, seed: seeded.seed + Number(chart.at(-1)), endOnFailure: true });
  },
  60_000,
);
