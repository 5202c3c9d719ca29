import { addDays } from "@prokura/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { calendarYearOf, monthOf, periodKey, periodName, quarterOf } from "./period";
import { readPeriod } from "./read-period";

const today = "2027-02-08";

test.each([
  ["Januar 2027", "2027-01"],
  ["01/2027", "2027-01"],
  ["1.2027", "2027-01"],
  ["DEZEMBER", "2026-12"],
  ["last month", "2027-01"],
  ["q4", "2026-Q4"],
  ["Q1/2027", "2027-Q1"],
  ["viertes Quartal 2025", "2025-Q4"],
  ["letztes Jahr", "2026"],
  ["1.1.2027 - 31.3.2027", "2027-Q1"],
])("%s is %s", (typed, key) => {
  expect(periodKey(readPeriod(typed, today))).toBe(key);
});

test.each([
  "",
  "2027-13",
  "15.01.2027",
  "Q5 2027",
  "Januar bis März",
  "2027-02-01..2027-01-01",
  "1.1.2027 - 31.12.9999",
])("'%s' is no period", (typed) => {
  expect(() => readPeriod(typed, today)).toThrow("notAPeriod");
});

test("every period is read back from its key and its names", () => {
  const days = fc.integer({ min: 0, max: 4000 }).map((count) => addDays("2020-01-01", count));
  fc.assert(
    fc.property(days, fc.nat(400), (day, length) => {
      const periods = [
        monthOf(day),
        quarterOf(day),
        calendarYearOf(day),
        { from: day, to: addDays(day, length) },
      ];
      for (const period of periods) {
        for (const typed of [periodKey(period), ...Object.values(periodName(period))]) {
          expect(readPeriod(typed, today)).toEqual(period);
        }
      }
    }),
    { seed: 9 },
  );
});
