import fc from "fast-check";
import { expect, test } from "vitest";
import { monthStart } from "../paper/months";
import { scheduleOf, totalOfAll } from "./schedule";
import { byYear } from "./years";

const desk = {
  method: "linear",
  years: 3,
  cost: 1000_00,
  acquiredOn: "2025-11-30",
  broughtOn: null,
  broughtValue: null,
  disposedOn: null,
} as const;

function yearly(changes, fiscalYearStart = 1) {
  const { opensAt, instalments } = scheduleOf({ ...desk, ...changes }, fiscalYearStart);
  return byYear(opensAt, instalments, fiscalYearStart).map(({ amount }) => amount / 100);
}

test("the month of acquisition counts in full, and the last takes the rest", () => {
  expect(yearly({})).toEqual([55.56, 333.36, 333.36, 277.72]);
  expect(scheduleOf(desk, 1).instalments.at(-1)).toEqual({ day: "2028-10-01", amount: 27_70 });
});

test("the pool takes a fifth in each fiscal year, whatever leaves it", () => {
  const pooled = { method: "pool", cost: 999_99, disposedOn: "2026-02-01" };
  for (const start of [1, 7, 12]) expect(yearly(pooled, start)).toEqual([200, 200, 200, 200, 199.99]);
});

test("a book value from earlier books is spread over the months that are left", () => {
  const moved = { cost: 3600_00, acquiredOn: "2025-01-10", broughtOn: "2026-07-01" };
  expect(yearly(moved)).toEqual([1200, 1200]);
  expect(yearly({ ...moved, broughtValue: 900_00 })).toEqual([900, 600]);
  const keepsake = { ...desk, ...moved, years: 1, broughtValue: 100, disposedOn: "2026-09-01" };
  expect(scheduleOf(keepsake, 1)).toMatchObject({ opensAt: 100, instalments: [], retired: 100 });
});

test("what is written off and retired comes to the opening value, and never to less than nothing", () => {
  const months = fc.integer({ min: 1, max: 100 });
  const assets = fc.record({
    method: fc.constantFrom("linear", "pool", "lowValue", "firstYear"),
    years: fc.integer({ min: 1, max: 13 }),
    cost: fc.oneof(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 1e9 })),
    brought: fc.option(months),
    percent: fc.option(fc.integer({ min: 0, max: 100 })),
    held: months,
    start: fc.integer({ min: 1, max: 12 }),
  });
  fc.assert(
    fc.property(assets, ({ brought, percent, held, start, ...rest }) => {
      const broughtOn = brought && monthStart(desk.acquiredOn, brought);
      const broughtValue = broughtOn && percent !== null ? Math.floor((rest.cost * percent) / 100) : null;
      const disposedOn = monthStart(broughtOn ?? desk.acquiredOn, held);
      const asset = { ...desk, ...rest, broughtOn, broughtValue, disposedOn };
      const { opensOn, opensAt, instalments, retired } = scheduleOf(asset, start);
      const left = opensAt - totalOfAll(instalments);
      expect(left).toBeGreaterThanOrEqual(0);
      if (rest.method !== "pool") expect(retired).toBe(left);
      else if (broughtValue === null) expect(left).toBe(0);
      expect(opensAt).toBeLessThanOrEqual(rest.cost);
      expect(instalments.every(({ day, amount }) => amount > 0 && day >= opensOn)).toBe(true);
      if (broughtValue === null) return;
      expect(opensAt - totalOfAll(instalments.filter(({ day }) => day < broughtOn))).toBe(broughtValue);
    }),
    { seed: 7, numRuns: 200 },
  );
});
