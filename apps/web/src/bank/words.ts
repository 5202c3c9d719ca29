import type { Mark } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { Cents, Day, Locale } from "@prokura/core";

export function monthName(month: Day, locale: Locale): string {
  return new Date(month).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" });
}

/** With a sign either way, so that no colour has to tell the direction. */
export function signedMoney(amount: Cents, currency = "EUR"): string {
  return `${amount < 0 ? "−" : "+"}${formatMoney(Math.abs(amount), currency)}`;
}

/** The first day of a month as an address gives it: `2027-03`. */
export function readMonth(given: string | undefined): Day | undefined {
  return given && /^(19|20)\d\d-(0[1-9]|1[0-2])$/.test(given) ? `${given}-01` : undefined;
}

export const statusTones: Partial<Record<string, Mark["tone"]>> = {
  open: "warn",
  suggested: "warn",
  checked: "good",
};
