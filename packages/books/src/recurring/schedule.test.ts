import { addDays } from "@prokura/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dayAfter, dayOfDraft, supplyOf } from "./schedule";

const days = (every, startsOn, count) =>
  Array.from({ length: count }, (_, index) => dayOfDraft({ every, startsOn }, index)).join(" ");

test("a day that a month lacks becomes its last, and comes back afterwards", () => {
  expect(days("month", "2027-01-31", 4)).toBe("2027-01-31 2027-02-28 2027-03-31 2027-04-30");
  expect(days("quarter", "2027-11-30", 3)).toBe("2027-11-30 2028-02-29 2028-05-30");
  expect(days("year", "2028-02-29", 5)).toBe("2028-02-29 2029-02-28 2030-02-28 2031-02-28 2032-02-29");
  expect(dayOfDraft({ every: "month", startsOn: "2027-02-28", dayOfMonth: 31 }, 1)).toBe("2027-03-31");
  expect(days("week", "2027-12-27", 2)).toBe("2027-12-27 2028-01-03");
});

test.each([
  ["ahead", "2027-01-01", "2027-02-01", "2027-02-01 2027-02-28"],
  ["afterwards", "2027-01-01", "2027-01-01", "2026-12-01 2026-12-31"],
  ["afterwards", "2027-01-31", "2027-02-28", "2027-02-01 2027-02-28"],
  ["ahead", "2027-01-15", "2027-01-15", "2027-01-15 2027-02-14"],
])("billed %s monthly from %s, the draft of %s is for %s", (billed, startsOn, day, period) => {
  expect(
    Object.values(
      supplyOf({ every: "month", billed, startsOn, dayOfMonth: Number(startsOn.slice(8)) }, day),
    ).join(" "),
  ).toBe(period);
});

test("every day is charged once", () => {
  const schedules = fc.record({
    every: fc.constantFrom("week", "month", "quarter", "year"),
    billed: fc.constantFrom("ahead", "afterwards"),
    dayOfMonth: fc.constantFrom(null, 31),
    startsOn: fc.nat(1500).map((later) => addDays("2027-01-01", later)),
  });
  fc.assert(
    fc.property(schedules, fc.nat(30), (schedule, count) => {
      const day = dayOfDraft(schedule, count);
      const [one, next] = [supplyOf(schedule, day), supplyOf(schedule, dayAfter(schedule, day))];
      expect(one.suppliedFrom < one.suppliedUntil).toBe(true);
      expect(next.suppliedFrom).toBe(addDays(one.suppliedUntil, 1));
    }),
    { seed: 7, numRuns: 500 },
  );
});
