import { expect, test } from "vitest";
import { placeAfter } from "../../apps/web/src/editor/line-places";

const lines = (names) => [...names].map((description) => ({ description }));
const places = (before, after) =>
  [...before].map((_, index) => placeAfter(lines(before), lines(after), index));

test("a line is followed when others are removed, added or swapped", () => {
  expect(places("abc", "bc")).toEqual([undefined, 0, 1]);
  expect(places("abc", "xabc")).toEqual([1, 2, 3]);
  expect(places("abc", "acb")).toEqual([0, 2, 1]);
});

test("an edited line stays in its place, even beside its former twin", () => {
  expect(places("abc", "axc")).toEqual([0, 1, 2]);
  expect(places("aa", "ax")).toEqual([0, 1]);
});
