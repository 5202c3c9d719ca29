import { sum } from "@prokura/core/pure";
import fc from "fast-check";
import { expect, test } from "vitest";
import { categories, vatsFor } from "../categories";
import { postBill } from "./bill-rules";
import { balancesOf } from "./fixtures";
import { totalOf } from "./shares";
import { postTransaction } from "./transaction-rules";

const [january, february] = ["2027-01-20", "2027-02-10"];
const paying = (parts, changes = {}, matches = []) => {
  const amount = sum([...parts, ...matches].map(({ amount }) => amount));
  const transaction = {
    amount,
    currency: "EUR",
    euros: null,
    status: "booked",
    parts,
    bookedOn: january,
    taxedOn: null,
  };
  return postTransaction({ ...transaction, ...changes }, matches, "bank");
};
const billOf = (parts, changes = {}) => {
  const gross = sum(parts.map(({ amount }) => amount));
  return {
    status: "open",
    gross,
    currency: "EUR",
    exchangeRate: null,
    parts,
    issuedOn: january,
    suppliedOn: null,
    ...changes,
  };
};
const payment = (amount, changes = {}) => ({
  paidOn: february,
  amount,
  cashDiscount: 0,
  euros: amount,
  method: "transfer",
  ...changes,
});
const postingsOf = (entries) => entries.flatMap(({ postings }) => postings);
const inMonth = (postings, view, month) =>
  balancesOf(postings.filter((posting) => posting[view]?.slice(5, 7) === month));

test.each([
  [
    { amount: -1190_00, category: "equipment", vat: "vat19" },
    { equipment: 1000_00, inputVat: 190_00 },
  ],
  [
    { amount: -107_00, category: "meals", vat: "vat7" },
    { meals: 70_00, undeductedMeals: 30_00, inputVat: 7_00 },
  ],
  [
    { amount: -10_56, category: "office", vat: "vat19", tax: -1_68 },
    { office: 8_88, inputVat: 1_68 },
  ],
  [
    { amount: 59_50, category: "office", vat: "vat19" },
    { office: -50_00, inputVat: -9_50 },
  ],
  [
    { amount: -100_50, category: "software", vat: "euService" },
    { software: 100_50, inputVat: 19_10, outputVat: -19_10 },
  ],
  [
    { amount: -50_00, category: "software", vat: "foreignService", smallBusiness: true },
    { software: 59_50, outputVat: -9_50 },
  ],
  [{ amount: -119_00, category: "phone", vat: "vat19", smallBusiness: true }, { phone: 119_00 }],
  [
    { amount: 119_00, category: "sales", vat: "vat19" },
    { sales: -100_00, outputVat: -19_00 },
  ],
  [{ amount: 119_00, category: "sales", vat: "vat19", smallBusiness: true }, { sales: -119_00 }],
])("%j is posted as %j", (part, expected) => {
  expect(balancesOf(paying([part]))).toEqual({ ...expected, bank: part.amount });
});

test.each(["shareCapital", "shareholderLoan", "transfer", "private"])("%s counts in no view", (category) => {
  const postings = paying([{ amount: 12500_00, category, vat: "none" }]);
  expect(balancesOf(postings)).toEqual({ [category]: -12500_00, bank: 12500_00 });
  expect(postings.filter(({ sollOn, istOn, cashOn }) => sollOn || istOn || cashOn)).toEqual([]);
});

test("a guess is not posted, and a match only moves money in transit on", () => {
  const postings = paying([{ amount: 5_00, category: "sales", vat: "vat19" }], { status: "suggested" }, [
    { amount: 119_00 },
  ]);
  expect(balancesOf(postings)).toEqual({ bank: 119_00, moneyInTransit: -119_00 });
});

test("a bill's input tax counts with its date, its cash discount and its cash with the payment", () => {
  const bill = billOf([{ amount: 1190_00, category: "goods", vat: "vat19" }]);
  const postings = postingsOf(postBill(bill, [payment(1166_20, { cashDiscount: 23_80 })]));
  expect(inMonth(postings, "istOn", "01")).toEqual({ goods: 1000_00, inputVat: 190_00 });
  expect(inMonth(postings, "istOn", "02")).toEqual({ goods: -20_00, inputVat: -3_80 });
  expect(inMonth(postings, "cashOn", "02")).toEqual({ goods: 980_00, inputVat: 186_20 });
  expect(balancesOf(postings)).toEqual({ goods: 980_00, inputVat: 186_20, moneyInTransit: -1166_20 });
});

test.each([
  ["vat19", "2027-01-31", "2027-02-03", "02"],
  ["euService", "2027-01-31", "2027-02-03", "01"],
  ["foreignService", "2027-01-31", "2027-02-03", "02"],
  ["foreignService", "2027-01-31", "2027-04-03", "02"],
  ["euGoods19", "2027-01-31", "2027-04-03", "02"],
  ["vat19", "2027-01-31", "2027-04-03", "04"],
])("%s, supplied on %s and billed on %s, counts in month %s", (vat, suppliedOn, issuedOn, month) => {
  const monthsOf = (amount) => {
    const bill = billOf([{ amount, category: "software", vat }], { suppliedOn, issuedOn });
    return new Set(postingsOf(postBill(bill, [])).flatMap(({ sollOn }) => sollOn?.slice(5, 7) ?? []));
  };
  expect(monthsOf(119_00)).toEqual(new Set([month]));
  expect(monthsOf(-119_00)).toEqual(new Set([issuedOn.slice(5, 7)]));
});

test.each([
  ["vat19", [76_00, 114_00]],
  ["euService", [90_44, 135_66]],
  ["euGoods19", [undefined, 226_10]],
])("what is paid of %s before the supply counts then, and the rest with it", (vat, inputTax) => {
  const bill = billOf([{ amount: 1190_00, category: "training", vat }], { suppliedOn: "2027-04-20" });
  const postings = postingsOf(postBill(bill, [payment(476_00), payment(714_00, { paidOn: "2027-05-02" })]));
  expect(["02", "04"].map((month) => inMonth(postings, "sollOn", month).inputVat)).toEqual(inputTax);
});

test("a dollar bill is worth its rate, or else what it cost", () => {
  const parts = [{ amount: 100_00, category: "software", vat: "foreignService" }];
  const posted = (exchangeRate, payments) =>
    balancesOf(postingsOf(postBill(billOf(parts, { currency: "USD", exchangeRate }), payments)));
  const paid = [payment(100_00, { euros: 82_00 })];
  expect(posted(null, [])).toEqual({});
  expect(posted(null, paid)).toEqual({
    software: 82_00,
    inputVat: 15_58,
    outputVat: -15_58,
    moneyInTransit: -82_00,
  });
  expect(posted(1.25, paid)).toEqual({
    software: 80_00,
    inputVat: 15_20,
    outputVat: -15_20,
    exchangeLosses: 2_00,
    moneyInTransit: -82_00,
  });
});

const seeded = { seed: 8, numRuns: 300 };
const anyParts = fc.array(
  fc.constantFrom(...Object.keys(categories)).chain((category) =>
    fc.record({
      category: fc.constant(category),
      vat: fc.constantFrom(...vatsFor(category)),
      amount: fc.integer({ min: 100, max: 1e7 }),
      smallBusiness: fc.constantFrom(undefined, true),
    }),
  ),
  { minLength: 1, maxLength: 4 },
);

test("any transaction balances, and its account moves by exactly its euros", () => {
  fc.assert(
    fc.property(
      anyParts,
      fc.integer({ min: 0, max: 1e5 }),
      fc.constantFrom(1, 0.9137),
      (parts, matched, rate) => {
        const euros = Math.round((sum(parts.map(({ amount }) => amount)) + matched) * rate);
        const postings = paying(parts, { currency: "USD", euros }, [{ amount: matched }]);
        expect(totalOf(postings)).toEqual({ amount: 0, original: 0 });
        expect(balancesOf(postings).bank).toBe(euros);
      },
    ),
    seeded,
  );
});

test("a bill that is paid in pieces leaves nothing owed, and counts as if paid from the account", () => {
  fc.assert(
    fc.property(anyParts, fc.integer({ min: 1, max: 99 }), (parts, percent) => {
      const bill = billOf(parts);
      const first = Math.floor((bill.gross * percent) / 100);
      const entries = postBill(bill, [payment(first), payment(bill.gross - first)]);
      for (const { postings } of entries) expect(totalOf(postings)).toEqual({ amount: 0, original: 0 });
      const direct = paying(parts.map((part) => ({ ...part, amount: -part.amount })));
      const { bank, ...costs } = balancesOf(direct);
      expect(balancesOf(postingsOf(entries))).toEqual({ ...costs, moneyInTransit: bank });
      expect(inMonth(postingsOf(entries), "cashOn", "02")).toEqual(inMonth(direct, "cashOn", "01"));
    }),
    seeded,
  );
});
