import { addDays } from "@prokura/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stretchesOf } from "./spans";

test("a period is covered once, by stretches that begin and end with their span", () => {
  const ending = { day: "", month: "-01", year: "-01-01" };
  fc.assert(
    fc.property(fc.nat(800), fc.nat(1500), (start, length) => {
      const [from, to] = [addDays("2025-01-01", start), addDays("2025-01-01", start + length)];
      const stretches = stretchesOf({ from, to }).sort((one, other) => one.from.localeCompare(other.from));
      expect([...stretches.map((one) => one.from), addDays(to, 1)]).toEqual([
        from,
        ...stretches.map(({ until }) => until),
      ]);
      expect(
        stretches.filter(
          ({ span, from, until }) => ![from, until].every((day) => day.endsWith(ending[span])),
        ),
      ).toEqual([]);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test("whole years need no months or days", () => {
  expect(stretchesOf({})).toMatchObject([{ span: "year" }]);
  expect(stretchesOf({ from: "2026-01-01", to: "2026-12-31" })).toMatchObject([{ span: "year" }]);
});
