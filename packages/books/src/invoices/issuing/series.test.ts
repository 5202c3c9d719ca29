import fc from "fast-check";
import { expect, test } from "vitest";
import { namesDay, seriesFor } from "./series";

const enteredOn = "2027-01-15";

function twoIn(period, number?) {
  const { first, numberOf } = seriesFor(
    `${period}-01-15`.slice(0, 7).concat("-15"),
    number && { number, enteredOn },
  );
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

test.each([
  ["2027-01-004", "2027-01-005", "2027-02-001", "2028-01-001"],
  ["RE202701-27", "RE202701-28", "RE202702-01", "RE202801-01"],
  ["2701/04", "2701/05", "2702/01", "2801/01"],
  ["01/2027-004", "01/2027-005", "02/2027-001", "01/2028-001"],
  ["4/01/27", "5/01/27", "1/02/27", "1/01/28"],
  ["2026-12-009", "2026-12-010", "2027-02-001", "2028-01-001"],
])("%s goes on with %s, and later months begin with %s and %s", (sample, second, february, nextYear) => {
  expect(twoIn("2027-01", sample)).toEqual([sample, second]);
  expect([twoIn("2027-02", sample)[0], twoIn("2028-01", sample)[0]]).toEqual([february, nextYear]);
});

test.each(["RE 01/27", "2027-01", "20270104", "K01-2027-007", "2027-11-004"])(
  "%s names no month",
  (sample) => {
    expect([twoIn("2027-03", sample)[0], namesDay(sample)]).toEqual([sample, false]);
  },
);

test.each(["1042", "2027", "INV-0027", "RE-27"])("%s has no year, and is one series for good", (number) => {
  const [now, then] = [2027, 2031].map((year) => seriesFor(`${year}-01-15`, { number, enteredOn }));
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
