import { addDays, sum } from "@prokura/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { halfYearOf, publishedBaseRates } from "./base-rates";
import { interestOn } from "./interest";

const business = { open: 10_000_00, payments: [], isConsumer: false };
const on = (arrears) => interestOn({ ...business, ...arrears }, publishedBaseRates);

it("follows the base rate from one half-year into the next", () => {
  expect(on({ from: "2026-06-21", until: "2026-07-10" })).toEqual({
    periods: [
      { from: "2026-06-21", until: "2026-06-30", days: 10, owed: 10_000_00, rate: 10.27, interest: 28_14 },
      { from: "2026-07-01", until: "2026-07-10", days: 10, owed: 10_000_00, rate: 10.52, interest: 28_82 },
    ],
    total: 56_96,
  });
});

it("charges a consumer five points, and divides a leap year by 366", () => {
  expect(on({ from: "2024-02-01", until: "2024-02-29", isConsumer: true }).periods).toMatchObject([
    { days: 29, rate: 8.62, interest: 68_30 },
  ]);
});

it("counts a payment from the day after it", () => {
  const payments = [{ paidOn: "2026-08-10", amount: 4_000_00 }];
  expect(on({ from: "2026-08-01", until: "2026-08-20", open: 6_000_00, payments }).periods).toMatchObject([
    { until: "2026-08-10", owed: 10_000_00 },
    { from: "2026-08-11", owed: 6_000_00 },
  ]);
});

it("names each half-year without a rate, and carries no earlier one over", () => {
  expect(interestOn({ ...business, from: "2030-06-01", until: "2031-01-02" }, { "2030-01-01": 1 })).toEqual({
    unknown: ["2030-07-01", "2031-01-01"],
  });
});

const day = fc.integer({ min: 0, max: 1460 }).map((days) => addDays("2023-01-01", days));
const amount = fc.integer({ min: 1, max: 999_999_999_99 });
const arrears = fc
  .record({
    days: fc.tuple(day, day),
    open: amount,
    payments: fc.array(fc.record({ paidOn: day, amount }), { maxLength: 5 }),
    isConsumer: fc.boolean(),
  })
  .map(({ days, ...rest }) => ({ from: days.toSorted()[0], until: days.toSorted()[1], ...rest }));
const holds = (...property) => fc.assert(fc.property(...property), { seed: 288, numRuns: 150 });

it("agrees with a count of each single day, but for the rounding of each period", () => {
  holds(arrears, (given) => {
    let exact = 0;
    for (let day = given.from; day <= given.until; day = addDays(day, 1)) {
      const owed =
        given.open + sum(given.payments.filter(({ paidOn }) => paidOn >= day).map(({ amount }) => amount));
      const rate = publishedBaseRates[halfYearOf(day).from] + (given.isConsumer ? 5 : 9);
      exact += (owed * rate) / 100 / (day.startsWith("2024") ? 366 : 365);
    }
    const { periods, total } = on(given);
    expect(Math.abs(total - exact)).toBeLessThanOrEqual(periods.length / 2 + 0.01);
  });
});

it("covers each day once, in whole cents that add up", () => {
  holds(arrears, (given) => {
    const { periods, total } = on(given);
    expect([...periods.map(({ from }) => from), addDays(given.until, 1)]).toEqual([
      given.from,
      ...periods.map(({ from, days }) => addDays(from, days)),
    ]);
    expect(periods.every(({ interest }) => Number.isSafeInteger(interest))).toBe(true);
    expect(sum(periods.map(({ interest }) => interest))).toBe(total);
  });
});

it("never falls as time passes, and is never more for a consumer", () => {
  holds(arrears, (given) => {
    const { total } = on(given);
    expect(on({ ...given, until: addDays(given.until, -1) }).total).toBeLessThanOrEqual(total);
    expect(on({ ...given, isConsumer: true }).total).toBeLessThanOrEqual(total);
  });
});
