import fc from "fast-check";
import { expect, test } from "vitest";
import { seriesFor } from "./series";

function twoIn(year, number?) {
  const { first, numberOf } = seriesFor(year, number && { number, enteredIn: 2027 });
  return [numberOf(first), numberOf(first + 1)];
}

test("without a sample, each year counts from RE-…-0001", () => {
  expect([twoIn(2027), twoIn(2028)]).toEqual([
    ["RE-2027-0001", "RE-2027-0002"],
    ["RE-2028-0001", "RE-2028-0002"],
  ]);
});

test.each([
  ["2026-0815", "2026-0816", "2028-0001"],
  ["RE 17/27", "RE 18/27", "RE 01/28"],
  ["RE 28/27", "RE 29/27", "RE 01/28"],
  ["R27-099", "R27-100", "R28-001"],
  ["99/2027", "100/2027", "01/2028"],
  ["20270042", "20270043", "20280001"],
  ["2027-2026", "2027-2027", "2028-0001"],
  ["K12-2027-007a", "K12-2027-008a", "K12-2028-001a"],
])("%s goes on with %s, and the next year begins with %s", (sample, second, nextYear) => {
  expect(twoIn(2027, sample)).toEqual([sample, second]);
  expect(twoIn(2028, sample)[0]).toBe(nextYear);
});

test.each(["1042", "2027", "INV-0027", "RE-27"])("%s has no year, and is one series for good", (number) => {
  const [now, then] = [2027, 2031].map((year) => seriesFor(year, { number, enteredIn: 2027 }));
  expect([then.name, then.numberOf(then.first)]).toEqual([now.name, number]);
});

test("an invoice dated back stays in the series, since last year's numbers were given out elsewhere", () => {
  expect(twoIn(2026, "2027-0042")[0]).toBe("2027-0042");
});

test("any sample with a digit is the first number, exactly as entered", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[RE$&# /\-0267]{0,12}\d[a/\-0267]{0,12}$/), (sample) => {
      const [first, second] = twoIn(2027, sample);
      expect(first).toBe(sample);
      expect(second).not.toBe(sample);
    }),
    { seed: 7, numRuns: 500 },
  );
});
