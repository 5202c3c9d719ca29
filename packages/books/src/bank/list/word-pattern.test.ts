import { expect, test } from "vitest";
import { patternOf } from "./word-pattern";

const finds = (typed, text) => new RegExp(patternOf(typed), "u").test(text);

test.each([
  ["müller", "MUELLER BAU"],
  ["MUELLER", "Müller Bau"],
  ["muller", "MÜLLER"],
  ["straße", "HAFENSTRASSE"],
  ["strasse", "Hafenstraße"],
  ["steuer", "Umsatzsteuer"],
  ["lukasz", "Łukasz"],
  ["cafe", "Café Sol"],
  ["re-2027-4", "RE 2027 4"],
  ["(a+b)", "a+b"],
])("%s finds %s", (typed, text) => expect(finds(typed, text)).toBe(true));

test("signs mean nothing special", () => {
  expect(finds("m.*r", "Müller")).toBe(false);
});
