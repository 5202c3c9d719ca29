import fc from "fast-check";
import { expect, test } from "vitest";
import { namesSeries, sequencesIn } from "./number-parts";

const usual = { name: "RE-2027-#", first: 1, last: 120, width: 4 };
const found = (typed, series = usual) =>
  sequencesIn(typed, series).flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => first + index),
  );

test.each(["RE-2027-0004", "re 2027 4", "RE20270004", "2027-0004", "2027/4", "0004", "4", "#4"])(
  "%s is the fourth invoice",
  (typed) => expect(found(typed)).toEqual([4]),
);

test("the year may follow the running part, or run into it", () => {
  expect(found("17/2027", { ...usual, name: "#/2027", width: 1 })).toEqual([17]);
  expect(found("20270017", { ...usual, name: "2027#" })).toEqual([17]);
});

test("an unfinished number finds those that begin so, and another year's finds none", () => {
  expect(found("RE-2027-011")).toEqual([11, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119]);
  expect(found("RE-2026-0004")).toEqual([]);
});

test("only whole words of the fixed part name a series", () => {
  expect(["2027", "re-2027", "RE", "7", "2026", "-"].filter((typed) => namesSeries(typed, usual))).toEqual([
    "2027",
    "re-2027",
    "RE",
  ]);
});

test("three or more digits find every running number that holds them", () => {
  const digits = fc.stringMatching(/^[012]{3,4}$/);
  fc.assert(
    fc.property(
      digits,
      fc.nat(1500),
      fc.nat(12_000),
      fc.integer({ min: 1, max: 6 }),
      (typed, first, more, width) => {
        const all = Array.from({ length: more + 1 }, (_, index) => first + index);
        expect(found(typed, { name: "R-#", first, last: first + more, width })).toEqual(
          all.filter((one) => one === Number(typed) || String(one).padStart(width, "0").includes(typed)),
        );
      },
    ),
    { seed: 7 },
  );
});
