import { expect, it } from "vitest";
import { wageTaxPeriod } from "./wage-tax";

it.each([
  [0, "yearly"],
  [1_080_00, "yearly"],
  [1_080_01, "quarterly"],
  [5_000_00, "quarterly"],
  [5_000_01, "monthly"],
])("files %i cents of wage tax a year %s", (tax, period) => {
  expect(wageTaxPeriod(tax)).toBe(period);
});
