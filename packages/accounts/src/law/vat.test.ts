import { sum } from "@prokura/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  cashAccountingByTurnover,
  foundersReturnPeriod,
  lastDayToWaive,
  lastYearOfWaiver,
  scaledToYear,
  smallBusinessOutlook,
  splitAtLimit,
  vatLimitsIn,
} from "./vat";

const limits = vatLimitsIn(2027);
const seeded = { seed: 19, numRuns: 300 };
const euros = (max: number) => fc.integer({ min: 0, max }).map((amount) => amount * 100);
const start = fc.integer({ min: 1, max: 12 }).map((month) => `2027-${String(month).padStart(2, "0")}-15`);

it("has no limits for the years before the reform", () => {
  expect(vatLimitsIn(2024)).toBeUndefined();
  expect(vatLimitsIn(2025)).toBe(limits);
});

describe("a Kleinunternehmer", () => {
  it.each([
    [25_000, 25_000, "lasts"],
    [25_000, 25_001, "endsAfterSecondYear"],
    [0, 100_000, "endsAfterSecondYear"],
    [0, 100_001, "endsInSecondYear"],
    [25_001, 0, "endsInFirstYear"],
  ])("with %i and then %i: %s", (first, second, outlook) => {
    expect(smallBusinessOutlook(first * 100, second * 100, limits)).toBe(outlook);
  });

  it("never stays one longer by selling more", () => {
    const order = ["endsInFirstYear", "endsInSecondYear", "endsAfterSecondYear", "lasts"];
    const length = (first, second) => order.indexOf(smallBusinessOutlook(first, second, limits));
    fc.assert(
      fc.property(
        euros(40_000),
        euros(150_000),
        euros(20_000),
        euros(90_000),
        (first, second, more, later) => {
          expect(length(first + more, second + later)).toBeLessThanOrEqual(length(first, second));
        },
      ),
      seeded,
    );
  });

  it("pays tax on the whole crossing sale, and on a later one that would still have fitted", () => {
    expect(splitAtLimit([24_000_00, 3_000_00, 500_00], 25_000_00)).toEqual({
      exempt: 24_000_00,
      taxed: 3_500_00,
    });
    expect(splitAtLimit([24_000_00, 1_000_00], 25_000_00)).toEqual({ exempt: 25_000_00, taxed: 0 });
  });

  it("keeps the longest run of first sales that fits exempt, and loses no cent", () => {
    fc.assert(
      fc.property(fc.array(euros(9_000)), (sales) => {
        const { exempt, taxed } = splitAtLimit(sales, 25_000_00);
        const running = sales.map((_, index) => sum(sales.slice(0, index + 1)));
        expect(exempt).toBe(Math.max(0, ...running.filter((total) => total <= 25_000_00)));
        expect(exempt + taxed).toBe(sum(sales));
      }),
      seeded,
    );
  });

  it("who waives is bound for five calendar years, and may decide until the second February after", () => {
    expect(lastYearOfWaiver(2027)).toBe(2031);
    expect([2026, 2027].map(lastDayToWaive)).toEqual(["2028-02-29", "2029-02-28"]);
  });
});

describe("cash accounting", () => {
  it.each([
    [800_000, "2027-01-31", "open"],
    [800_001, "2027-01-01", "closed"],
    [200_000, "2027-10-31", "open"],
    [200_001, "2027-10-01", "doubtful"],
  ])("with %i from %s is %s", (turnover, startsOn, verdict) => {
    expect(cashAccountingByTurnover(turnover * 100, startsOn, limits)).toBe(verdict);
  });

  it("scales to whole euros, between the turnover itself and twelve times it", () => {
    fc.assert(
      fc.property(euros(2_000_000), start, (turnover, startsOn) => {
        const scaled = scaledToYear(turnover, startsOn);
        expect(scaled % 100).toBe(0);
        expect(scaled).toBeGreaterThanOrEqual(turnover);
        expect(scaled).toBeLessThanOrEqual(turnover * 12);
      }),
      seeded,
    );
  });

  it("is never closed by the unverified scaling alone", () => {
    fc.assert(
      fc.property(euros(800_000), start, (turnover, startsOn) => {
        expect(cashAccountingByTurnover(turnover, startsOn, limits)).not.toBe("closed");
      }),
      seeded,
    );
  });
});

it.each([
  [2026, 9_000, "quarterly", true],
  [2026, 9_001, "monthly", true],
  [2027, 9_001, "monthly", true],
  [2027, 0, "monthly", false],
])("has founders in %i with %i payable file %s (certain: %s)", (year, tax, period, isCertain) => {
  expect(foundersReturnPeriod(year, tax * 100, limits)).toEqual({ period, isCertain });
});
