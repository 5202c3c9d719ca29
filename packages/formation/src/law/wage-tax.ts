import type { Cents } from "@prokura/core";

/** § 41a (2) EStG. Amounts in cents, of a full year. */
export const wageTaxLaw = { asOf: "2026-08-19", yearlyUpTo: 1_080_00, quarterlyUpTo: 5_000_00 };

export type WageTaxPeriod = "yearly" | "quarterly" | "monthly";

/** For a new employer, the year's tax is twelve times that of the first full month. */
export function wageTaxPeriod(yearlyTax: Cents): WageTaxPeriod {
  if (yearlyTax <= wageTaxLaw.yearlyUpTo) return "yearly";
  return yearlyTax <= wageTaxLaw.quarterlyUpTo ? "quarterly" : "monthly";
}
