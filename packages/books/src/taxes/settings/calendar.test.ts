import { addDays } from "@prokura/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { monthOf, periodKey, quarterOf } from "../../periods/period";
import { beginningOf } from "./beginning";
import { returnDueOn, returnPeriodsUntil, termsIn, type VatCalendar } from "./calendar";
import { altersMonth } from "./guard";
import { specialPaymentAfter } from "./special-payment";

const calendar = (facts: Partial<VatCalendar> = {}): VatCalendar => ({
  vatTerms: {},
  startsOn: "2026-08-15",
  isSmallBusiness: false,
  ...facts,
});

test("a founder of 2026 is assumed to file quarterly, then monthly in 2027, then quarterly again", () => {
  const periods = returnPeriodsUntil(calendar({ foundedIn: 2026 }), "2028-01-01").map(periodKey);
  expect(periods.slice(0, 3)).toEqual(["2026-Q3", "2026-Q4", "2027-01"]);
  expect(periods.slice(-2)).toEqual(["2027-12", "2028-Q1"]);
});

test("terms hold from their year on, the special prepayment for its year alone", () => {
  const stated = calendar({
    vatTerms: { 2027: { method: "ist", frequency: "monthly", specialPayment: 500_00 } },
  });
  expect(termsIn(stated, 2026)).toMatchObject({ method: "soll", frequency: "quarterly", isAssumed: true });
  expect(termsIn(stated, 2028)).toMatchObject({ method: "ist", specialPayment: 0, isAssumed: false });
});

test.each([
  ["a Sunday", {}, quarterOf("2026-12-01"), "2027-01-11"],
  ["the extension", { vatTerms: { 2026: { hasExtension: true } } }, quarterOf("2026-12-01"), "2027-02-10"],
  [
    "an extension from next year",
    { vatTerms: { 2027: { hasExtension: true } } },
    monthOf("2026-12-01"),
    "2027-01-11",
  ],
  ["Corpus Christi in Bavaria", { land: "BY" }, monthOf("2004-05-01"), "2004-06-11"],
  ["Corpus Christi in Berlin", { land: "BE" }, monthOf("2004-05-01"), "2004-06-10"],
] as const)("the due date with %s", (_, facts, period, due) => {
  expect(returnDueOn(calendar(facts), period)).toBe(due);
});

test("periods follow each other without gap or overlap, however the frequency changes", () => {
  const terms = fc.record({ frequency: fc.constantFrom("monthly" as const, "quarterly" as const) });
  fc.assert(
    fc.property(
      fc.dictionary(fc.constantFrom("2026", "2027", "2028"), terms),
      fc.nat(700),
      (vatTerms, days) => {
        const startsOn = addDays("2026-01-01", days);
        const periods = returnPeriodsUntil(calendar({ vatTerms, startsOn }), "2028-12-31");
        expect(periods[0].from <= startsOn && startsOn <= periods[0].to).toBe(true);
        expect(periods.map(({ to }) => addDays(to, 1))).toEqual([
          ...periods.slice(1).map(({ from }) => from),
          "2029-01-01",
        ]);
      },
    ),
    { seed: 9 },
  );
});

test.each([
  ["a young business begins with its founding", "2026-11-02", "2026-12-01", "2026-11-02"],
  ["or with an earlier entry", "2026-11-02", "2026-09-20", "2026-09-20"],
  ["an old one with its first entry", "2015-03-01", "2026-12-01", "2026-12-01"],
  ["or with the day on which it came", "2015-03-01", undefined, "2027-01-04"],
])("%s", (_, foundedOn, firstEntryOn, begins) => {
  expect(beginningOf("2027-01-04", foundedOn, firstEntryOn).booksBeginOn).toBe(begins);
});

test("a month is altered by the method of its year or an earlier one, and December by the special prepayment", () => {
  const alters = (vatTerms, month) => altersMonth(calendar(), calendar({ vatTerms }), month);
  expect(alters({ 2026: { method: "ist" }, 2027: { method: "soll" } }, "2027-02-01")).toBe(true);
  expect(alters({ 2027: { method: "ist" } }, "2026-12-01")).toBe(false);
  expect(alters({ 2026: { method: "soll", hasExtension: true } }, "2026-12-01")).toBe(false);
  expect(
    ["2026-11-01", "2026-12-01"].map((month) => alters({ 2026: { specialPayment: 100 } }, month)),
  ).toEqual([false, true]);
});

test.each([
  [12_540_00, 12, 1140_00],
  [3000_00, 3, 1090_00],
  [-500_00, 12, 0],
])("%i cents in %i months make a special prepayment of %i", (tax, months, expected) => {
  expect(specialPaymentAfter({ tax, months })).toBe(expected);
});
