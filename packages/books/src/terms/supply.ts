import { type Day, isRefusal, parseDay } from "@prokura/core/pure";
import { suppliedInMonthOf } from "../paper";
import type { TermsInput } from "./input";
import { isGiven } from "./read-lines";

/** The first day of a month typed as `2026-12`, `12/2026` or `Dezember 2026`. */
function monthIn(given: unknown): Day | undefined {
  const typed = typeof given === "string" ? given.trim().replace(/^(\d{4})-(\d\d)$/, "$2.$1") : "";
  const [, month, year] = /^(\d\d?|\p{L}{3,12})[-./ ]{1,2}(\d{4})$/u.exec(typed) ?? [];
  try {
    return year && parseDay(`1. ${month}. ${year}`, year);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** A month as the time of supply, turned into its first and last day. */
export function supplyIn({ suppliedFrom, suppliedUntil }: TermsInput): TermsInput {
  const first = monthIn(suppliedFrom);
  const last = isGiven(suppliedUntil) ? monthIn(suppliedUntil) : first;
  return {
    suppliedFrom: first ?? suppliedFrom,
    suppliedUntil: last ? suppliedInMonthOf(last).suppliedUntil : suppliedUntil,
  };
}
