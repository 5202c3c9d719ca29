import { expect, test } from "vitest";
import { takeDay, takePeriod } from "./days";
import { Scan } from "./scan";

// A Wednesday.
const today = "2027-02-10";

test.each([
  ["paid 500 yesterday", "09.02.2027"],
  ["500 am 3.2. bezahlt", "03.02.2027"],
  ["500 on 28 December", "28.12.2026"],
  ["500 am Montag", "08.02.2027"],
  ["500 on January 5th", "05.01.2027"],
  ["500 am 01.02.2027", "01.02.2027"],
])("finds the day in %j and leaves the amount", (text, day) => {
  const scan = new Scan(text);
  expect(takeDay(scan, today)).toBe(day);
  expect(scan.rest.match(/\d+/g)).toEqual(["500"]);
});

test("looks ahead for a day to come", () => {
  expect(takeDay(new Scan("ab 1. Januar"), today, true)).toBe("01.01.2028");
});

test.each([
  ["vom März", "01.03.2026", "31.03.2026"],
  ["last month", "01.01.2027", "31.01.2027"],
  ["letztes Quartal", "01.10.2026", "31.12.2026"],
  ["in 2026", "01.01.2026", "31.12.2026"],
])("reads %j as a period", (text, from, to) => {
  expect(takePeriod(new Scan(text), today)).toEqual({ from, to });
});
