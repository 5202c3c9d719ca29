import { sum } from "@prokura/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { categories, vatsFor } from "../../categories";
import { paperFor, Sheet } from "../../ledger/fixtures";
import { postShares, sharesOfParts } from "../../ledger/part-shares";
import { isSelected, totalIn } from "../../ledger/selection";
import { treatments } from "../../paper/treatments";
import { monthOf, monthsIn, quarterOf } from "../../periods/period";
import { inMonthsOf } from "./counted";
import { figuresFrom, ledgerFields } from "./figures";
import { sold, sumsOf } from "./fixtures";

const seeded = { seed: 83, numRuns: 150 };

const purposes = Object.keys(categories).flatMap((category) =>
  vatsFor(category).flatMap((vat) =>
    [undefined, true].map((smallBusiness) => ({ category, vat, smallBusiness })),
  ),
);
const postPart = (purpose, amount, day) =>
  postShares(sharesOfParts([{ ...purpose, amount }], { amount, original: amount }), {
    taxedOn: day,
    paidOn: day,
  });

const day = fc.integer({ min: 1, max: 9 }).map((month) => `2027-0${month}-15`);
const cents = fc.integer({ min: 100, max: 1e7 });
const paidSale = fc
  .record({
    prices: fc.array(fc.tuple(cents, fc.constantFrom(19, 7)), { minLength: 1, maxLength: 3 }),
    treatment: fc.constantFrom("domestic", "domestic", "domestic", ...Object.keys(treatments)),
    suppliedFrom: day,
    days: fc.tuple(day, day),
    percent: fc.integer({ min: 1, max: 99 }),
  })
  .map(({ prices, days, percent, ...paper }) => {
    const sheet = new Sheet(paperFor(prices, paper));
    return sheet
      .pay(days[0], Math.trunc((sheet.open * percent) / 100))
      .pay(days[1])
      .entries.flat();
  });
const part = fc
  .tuple(fc.constantFrom(...purposes), cents, fc.constantFrom(1, -1), day)
  .map(([purpose, amount, sign, day]) => postPart(purpose, amount * sign, day));
const books = fc.array(fc.oneof(paidSale, part), { maxLength: 12 }).map((entries) => entries.flat());

test("every taxed posting that the ledger can make is in exactly one Kennzahl, or the form works it out", () => {
  const sales = Object.keys(treatments).flatMap((treatment) =>
    new Sheet(paperFor([[100_00], [100_00, 7]], { treatment })).pay("2027-02-01").entries.flat(),
  );
  const postings = [...sales, ...purposes.flatMap((purpose) => postPart(purpose, 119_00, "2027-01-15"))];
  const outside = new Set();
  const filled = new Set();
  for (const one of [...sumsOf(postings, "sollOn"), ...sumsOf(postings, "istOn")]) {
    const fields = Object.keys(ledgerFields).filter((kz) => isSelected(one, ledgerFields[kz].selection));
    expect(fields.length).toBeLessThan(2);
    if (fields[0]) filled.add(fields[0]);
    else outside.add(`${one.taxCase} ${one.part}`);
  }
  expect(filled).toEqual(new Set(Object.keys(ledgerFields)));
  // The form taxes the bases of the first two itself, and does not ask for the last.
  expect(outside).toEqual(new Set(["domestic tax", "boughtEuGoods tax", "purchase net"]));
});

test("Soll and Ist give the same return once all is paid", () => {
  fc.assert(
    fc.property(books, (postings) => {
      expect(figuresFrom(sumsOf(postings, "istOn"))).toEqual(figuresFrom(sumsOf(postings, "sollOn")));
    }),
    seeded,
  );
});

test("months add up to their quarter before rounding", () => {
  fc.assert(
    fc.property(books, day, fc.constantFrom("sollOn", "istOn"), (postings, day, view) => {
      const exact = (period, kz) =>
        figuresFrom(inMonthsOf(period, sumsOf(postings, view))).lines.find((line) => line.kz === kz)?.exact ??
        0;
      const quarter = quarterOf(day);
      for (const kz of Object.keys(ledgerFields))
        expect(sum(monthsIn(quarter).map((month) => exact(monthOf(month), kz)))).toBe(exact(quarter, kz));
    }),
    { ...seeded, numRuns: 60 },
  );
});

test("Kz 83 follows from the other fields as the form works it out, and is within cents of the ledger", () => {
  fc.assert(
    fc.property(books, fc.nat(1e6), (postings, specialPayment) => {
      const sums = sumsOf(postings, "sollOn");
      const { kennzahlen, payable } = figuresFrom(sums, specialPayment);
      const total = (...fields) => sum(fields.map((kz) => kennzahlen[kz] ?? 0));
      const tax = (total(81, 89) / 100) * 19 + (total(86, 93) / 100) * 7 + total(47, 85);
      expect(kennzahlen[83]).toBe(tax - total(66, 61, 62, 67, 39) + 0);
      // Four bases lose under a euro each, and each document rounds its own tax.
      const inLedger = -totalIn(sums, { part: "tax" }) - specialPayment;
      expect(Math.abs(inLedger - payable)).toBeLessThanOrEqual(19 + 19 + 7 + 7 + 12);
    }),
    seeded,
  );
});

test("a base is cut towards zero, and its pair is sent even where it is nothing", () => {
  expect(figuresFrom([sold("2027-01-01", "domestic", -100.99)]).kennzahlen).toEqual({
    81: -100_00,
    83: -19_00,
  });
  expect(figuresFrom([sold("2027-01-01", "domestic", -0.99)]).kennzahlen).toEqual({ 83: 0 });
  const small = postPart({ category: "software", vat: "euService" }, 99, "2027-01-15");
  expect(figuresFrom(sumsOf(small, "sollOn")).kennzahlen).toEqual({ 46: 0, 47: 19, 67: 19, 83: 0 });
});
