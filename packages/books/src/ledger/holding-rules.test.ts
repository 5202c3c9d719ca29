import { sum } from "@prokura/core/pure";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inEuros } from "../paper/rounding";
import { realisedLosses } from "./holding-rules";

test("money leaves at the average of what it came at", () => {
  const losses = realisedLosses([
    { day: "2026-10-01", original: 100_00, amount: 90_00 },
    { day: "2026-11-01", original: 100_00, amount: 80_00 },
    { day: "2026-11-02", original: -50_00, amount: -40_00 },
  ]);
  expect([...losses]).toEqual([["2026-11-02", 2_50]]);
});

test("an account that is emptied has no euros left", () => {
  const rate = fc.constantFrom(1.0856, 1.16, 1.2511);
  const moves = fc.array(fc.tuple(fc.integer({ min: -1e7, max: 1e7 }).filter(Boolean), rate));
  fc.assert(
    fc.property(moves, rate, (some, last) => {
      const flows = [...some, [0 - sum(some.map(([original]) => original)), last]].map(
        ([original, at], day) => ({
          day: String(day),
          original,
          amount: inEuros(original, at),
        }),
      );
      expect(sum(flows.map(({ amount }) => amount)) - sum([...realisedLosses(flows).values()])).toBe(0);
    }),
    { seed: 7, numRuns: 300 },
  );
});
