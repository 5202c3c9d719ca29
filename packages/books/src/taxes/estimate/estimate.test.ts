import { vatLimitsIn } from "@prokura/accounts/law";
import { sum } from "@prokura/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { calendarYearOf } from "../../periods/period";
import { incomeTax } from "./law";
import { crossingInWords } from "./limit-words";
import { standingAt } from "./small-business";
import { type Taxpayer, taxesOn } from "./taxes-on";
import { settlesNothingIn } from "./vat-owed";
import { projected } from "./year";

const payer = (kind: Taxpayer["kind"], more = {}): Taxpayer => ({
  kind,
  tradeTaxRate: 400,
  otherIncome: 0,
  isJoint: false,
  ...more,
});

// Worked out by hand from the statutes.
test.each([
  [12_348, 0],
  [17_799, 1034],
  [50_000, 10_548],
  [100_000, 30_864],
  [300_000, 115_529],
])("the income tax on %i € is %i €", (income, tax) => {
  expect(incomeTax(income * 100, 2026)).toBe(tax * 100);
  expect(incomeTax(income * 200, 2026, true)).toBe(tax * 200);
});

test("a company pays by the year's rate, and at least the least Hebesatz", () => {
  expect(taxesOn(100_000_00, 2027, payer("company"))).toEqual({
    corporateTax: 15_000_00,
    surcharge: 825_00,
    tradeTax: 14_000_00,
  });
  expect(taxesOn(100_000_00, 2028, payer("company", { tradeTaxRate: 240 }))).toMatchObject({
    corporateTax: 14_000_00,
    tradeTax: 9800_00,
  });
});

test("a sole trader has the allowance and the credit, which also lowers the surcharge", () => {
  expect(taxesOn(100_000_00, 2026, payer("soleTrader", { tradeTaxRate: 490 }))).toEqual({
    incomeTax: 30_864_00,
    tradeTax: 2642 * 490,
    tradeTaxCredit: -10_568_00,
    surcharge: 0,
  });
  expect(taxesOn(100_000_00, 2026, payer("freelancer"))).toEqual({
    incomeTax: 30_864_00,
    surcharge: 1251_16,
  });
});

test("beside a salary, only what the profit adds is counted", () => {
  expect(taxesOn(50_000_00, 2026, payer("freelancer", { otherIncome: 50_000_00 })).incomeTax).toBe(20_316_00);
});

test("taxes are whole cents, never negative in all, and nothing on a loss", () => {
  const payers = fc.record({
    kind: fc.constantFrom("company", "soleTrader", "freelancer"),
    tradeTaxRate: fc.integer({ min: 200, max: 900 }),
    otherIncome: fc.integer({ min: -50_000_00, max: 300_000_00 }),
    isJoint: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.integer({ min: -1e7, max: 1e8 }), payers, (profit, taxpayer) => {
      const taxes = Object.values(taxesOn(profit, 2027, taxpayer));
      expect(taxes.every(Number.isInteger)).toBe(true);
      expect(sum(taxes)).toBeGreaterThanOrEqual(0);
      expect(sum(taxes)).toBeLessThanOrEqual(Math.max(0, profit));
    }),
    { seed: 9 },
  );
});

test("a quarter's profit bears the rate of the year that it leads to", () => {
  const occasion = { today: "2027-03-20", booksBeginOn: "2026-05-01", taxpayer: payer("freelancer") };
  const year = calendarYearOf(occasion.today);
  expect(projected(year, 12_500_00, occasion)).toMatchObject({
    expectedProfit: 50_000_00,
    tax: 10_548_00,
    accrued: 2637_00,
  });
  expect(projected(year, 12_500_00, { ...occasion, booksBeginOn: "2027-03-01" }).expectedProfit).toBe(
    125_000_00,
  );
  expect(projected(year, 12_500_00, { ...occasion, expectedProfit: 12_000_00 }).accrued).toBe(0);
});

const standing = (receipts) => ({
  ...standingAt(
    { received: 0, lastYear: 0, awaited: 0, isFoundingYear: false, ...receipts },
    vatLimitsIn(2027),
  ),
  ...{ year: 2027, isFoundingAssumed: false, path: "" },
});

test.each([
  [{ received: 19_999_99 }, "within", 5000_01],
  [{ received: 15_000_00, awaited: 5000_00 }, "near", 10_000_00],
  [{ received: 25_000_00, isFoundingYear: true }, "near", 0],
  [{ received: 25_000_01, isFoundingYear: true }, "ended", 0],
  [{ received: 25_000_01 }, "endsWithYear", 74_999_99],
  [{ received: 90_000_00 }, "nearEnd", 10_000_00],
  [{ received: 100_000_01 }, "ended", 0],
  [{ lastYear: 25_000_01 }, "endedLastYear", 0],
])("with %o the limit is %s", (receipts, state, left) => {
  expect(standing(receipts)).toMatchObject({ state, left });
});

test("only an invoice that crosses a limit is warned of", () => {
  const warning = (receipts, net) => crossingInWords(standing(receipts), net)?.en;
  expect(warning({ received: 20_000_00, awaited: 4000_00 }, 1000_00)).toBeUndefined();
  expect(warning({ received: 20_000_00, awaited: 4000_00 }, 1000_01)).toContain("from 2028");
  expect(warning({ received: 24_000_00, isFoundingYear: true }, 1000_01)).toContain("taxed in full");
  expect(warning({ received: 30_000_00 }, 1000_00)).toBeUndefined();
});

test.each([
  ["2026-01", 700_00, "2026-03-31", false],
  ["2025-12", 700_00, "2026-03-31", true],
  ["2025", 700_00, "2026-12-31", true],
  ["2026", 900_00, "2026-11-30", true],
  ["2026", 900_00, "2026-12-31", false],
  [null, 900_00, "2026-11-30", true],
  [null, 700_00, "2026-11-30", false],
])(
  "VAT paid in February for %s (%i) leaves the reserve up to %s as it is: %s",
  (to, amount, until, expected) => {
    const terms = { frequency: "monthly", hasExtension: true, specialPayment: 900_00 } as const;
    const calendar = { startsOn: "2026-01-01", isSmallBusiness: false, vatTerms: { 2026: terms } };
    const span = { from: "2026-01-01", to: until };
    expect(settlesNothingIn(span, calendar, { to, amount, bookedOn: "2026-02-10" })).toBe(expected);
  },
);
