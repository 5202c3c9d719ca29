import { type Problem, plainEntry, Refusal, sum, takeValues } from "@prokura/core/pure";
import type { Terms } from "@prokura/db";
import { formatMoney, netOf } from "../paper";
import { termFields } from "./fields";
import type { TermsInput } from "./input";
import { readLines } from "./read-lines";
import { supplyIn } from "./supply";

export const noTerms: Terms = { lines: [] };

/** Keeps every sum, with its tax and in euros, an exact integer. */
const largestSum = 999_999_999_00;

function sizeProblems({ lines, currency }: Terms): Problem[] {
  if (sum(lines.map((line) => Math.abs(netOf({ ...line, discount: 0 })))) <= largestSum) return [];
  const limit = formatMoney(largestSum, currency);
  const message = {
    de: `Die Positionen ergeben zusammen mehr als ${limit}. Prüfen Sie Mengen und Preise.`,
    en: `The lines come to more than ${limit}. Check the quantities and prices.`,
  };
  return [{ code: "totalTooLarge", message, field: "lines" }];
}

/**
 * Lays what was typed over `current`, for a preview: a malformed value is left out and named by its path.
 * A key that is absent stays as it is, and null or a blank clears it. Keys that are no terms are ignored.
 */
export function readTerms(current: Terms, given: TermsInput): { terms: Terms; problems: Problem[] } {
  const entry = plainEntry(termFields, current);
  const { problems } = takeValues(entry, { ...given, ...supplyIn(given) });
  const values = entry.values() as Omit<Terms, "lines">;
  for (const name of ["discount", "cashDiscountDays", "cashDiscountPercent"] as const) {
    if (values[name] === 0) delete values[name];
  }
  const [lines, lineProblems] = readLines(current.lines, given, values.currency);
  const terms = { ...values, lines };
  return { terms, problems: [...lineProblems, ...problems, ...sizeProblems(terms)] };
}

/** The same, but refuses all of it if one value is malformed. */
export function applyTerms(current: Terms, given: TermsInput): Terms {
  const { terms, problems } = readTerms(current, given);
  if (problems.length > 0) throw new Refusal(problems);
  return terms;
}

/** For a new document made from an earlier one: without its dates, nor the exchange rate of its month. */
export function undated(terms: Terms): Terms {
  const { issuedOn, suppliedFrom, suppliedUntil, validUntil, exchangeRate, ...lasting } = terms;
  return lasting;
}
