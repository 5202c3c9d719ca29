import fc from "fast-check";
import { expect, it } from "vitest";
import { fraction } from "../../law/fractions";
import { formatStake, stake, storedStake } from "./stake";

function read(typed: unknown): string {
  try {
    return stake.read(typed, undefined);
  } catch (refusal) {
    return refusal.problems[0].code;
  }
}

it.each([
  ["60 %", "3/5"],
  [60, "3/5"],
  ["50,01", "5001/10000"],
  ["50.01 Prozent", "5001/10000"],
  ["33,333 %", "33333/100000"],
  ["1/3", "1/3"],
  ["die Hälfte", "1/2"],
  ["100", "1/1"],
  ["0,6 %", "3/500"],
  ["12.500 € von 25.000 €", "1/2"],
  ["12,501/25,000", "12501/25000"],
  ["40 of 60", "2/3"],
  [0.6, "stakeUnclear"],
  ["1", "stakeUnclear"],
  ["12.500", "stakeUnclear"],
  ["50/50", "notAStake"],
  ["12.500 €", "notAStake"],
  ["5 von 0", "notAStake"],
  ["-5", "notAStake"],
  ["0", "portionOutOfRange"],
  ["100,01", "portionOutOfRange"],
])("reads %j as %s", (typed, result) => {
  expect(read(typed)).toBe(result);
});

it("reads back exactly what it shows", () => {
  const size = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 999_999_999 }));
  fc.assert(
    fc.property(size, size, (one, other) => {
      const part = fraction(Math.min(one, other), Math.max(one, other));
      expect(storedStake(read(formatStake(part)))).toEqual(part);
    }),
    { seed: 1, numRuns: 500, examples: [[1, 99]] },
  );
});
