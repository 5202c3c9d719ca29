import { expect, test } from "vitest";
import { allAccounts, places } from "../places";
import { euerFormFor, euerPlaces, expenseLines, incomeLines } from "./euer-form";

test("an account has a line of income or of expenses just where profit by cash counts it so", () => {
  const sectionOf = (place) => {
    if (place === null || place === "private") return undefined;
    return place in expenseLines ? "expenses" : "income";
  };
  const misplaced = allAccounts.filter(
    (account) => sectionOf(euerPlaces[account]) !== places[account].cash?.replace("undeducted", "expenses"),
  );
  expect(misplaced).toEqual([]);
});

test.each([2025, 2026])("the lines of %d are in the order of the form", (form) => {
  const numbers = Object.values({ ...incomeLines, ...expenseLines }).map((line) => line.numbers[form]);
  expect(numbers).toEqual([...new Set(numbers)].sort((one, other) => one - other));
});

test("a year without a known form takes the nearest", () => {
  expect([2023, 2025, 2026, 2029].map(euerFormFor)).toEqual([2025, 2025, 2026, 2026]);
});
