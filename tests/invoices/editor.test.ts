import { applyTerms, noTerms } from "@prokura/books/terms";
import { expect, test } from "vitest";
import { inputFor, usual } from "../../apps/web/src/editor/commands";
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

test("several typed cells of one line reach the terms together", () => {
  const stored = applyTerms(noTerms, { lines: [{}, {}], treatment: "exempt" });
  const typed = {
    "lines.1.price": "1.200,50",
    "lines.1.quantity": "1,5 Tage",
    treatment: usual,
    subject: "Relaunch",
  };
  expect(applyTerms(stored, inputFor(typed))).toEqual({
    lines: [stored.lines[0], { ...stored.lines[1], price: 1200_50, quantity: 1.5, unit: "day" }],
    subject: "Relaunch",
  });
});
