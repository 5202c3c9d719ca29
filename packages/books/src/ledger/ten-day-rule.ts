import { yearOf } from "@prokura/accounts/law";
import { addDays, type Day } from "@prokura/core";
import type { Part, Transaction } from "@prokura/db";
import { monthStart } from "../paper/months";
import { monthsIn, type Period } from "../periods/period";
import { readPeriod } from "../periods/read-period";
import { stated } from "../taxes/filing/allot";
import { returnPeriodOn, termsIn, type VatCalendar } from "../taxes/settings/calendar";
import type { NewPosting } from "./open-item";

// § 11(1) and (2) EStG: a VAT prepayment that falls due and is made by 10 January counts in the year that it is for.
// That the 10th may be a weekend does not matter (BFH X R 44/16).

type Payment = Pick<Transaction, "bookedOn" | "parts" | "memo" | "vatPeriod">;

const isVat = ({ category, amount }: Part): boolean => category === "vatPayments" && amount !== 0;

export function paysVatByTenthOfJanuary({ bookedOn, parts }: Payment): boolean {
  return bookedOn.slice(5) <= "01-10" && parts.some(isVat);
}

/** The return whose payment falls due on 10 January after `yearEnd`. With the extension, no quarter's does. */
export function returnDueAfter(calendar: VatCalendar, yearEnd: Day): Period | undefined {
  const { frequency, hasExtension } = termsIn(calendar, yearOf(yearEnd));
  const period = returnPeriodOn(calendar, monthStart(yearEnd, hasExtension ? -1 : 0));
  return frequency !== "none" && isDueAfter(calendar, period, yearEnd) ? period : undefined;
}

function isDueAfter(calendar: VatCalendar, period: Period, yearEnd: Day): boolean {
  const { hasExtension } = termsIn(calendar, yearOf(yearEnd));
  const isPrepayment = monthsIn(period).length <= 3;
  return isPrepayment && monthStart(period.to, hasExtension ? 2 : 1) === addDays(yearEnd, 1);
}

/** A payment that names no period is for the one that is due. A refund may be for any. */
function isForOldYear(calendar: VatCalendar, payment: Payment, part: Part, yearEnd: Day): boolean {
  const said = stated({ ...payment, amount: part.amount, note: part.note });
  if (!said) return part.amount < 0 && returnDueAfter(calendar, yearEnd) !== undefined;
  return said.to !== null && isDueAfter(calendar, readPeriod(said.to, payment.bookedOn), yearEnd);
}

/** The transaction's postings, with 31 December as the cash day of such a prepayment. */
export function byTenDayRule(calendar: VatCalendar, payment: Payment, postings: NewPosting[]): NewPosting[] {
  if (!paysVatByTenthOfJanuary(payment)) return postings;
  const yearEnd = addDays(monthStart(payment.bookedOn), -1);
  const parts = payment.parts.filter(isVat);
  const paid = postings.filter(({ account }) => account === "vatPayments");
  return postings.map((posting) => {
    const part = parts[paid.indexOf(posting)];
    return part && isForOldYear(calendar, payment, part, yearEnd) ? { ...posting, cashOn: yearEnd } : posting;
  });
}

/** Whether it belongs to the old year, and counts in the new one because December was closed. */
export function isKeptOutOfOldYear(entry: {
  notBefore: Day | null;
  bookedOn: Day;
  postings: NewPosting[];
}): boolean {
  const { notBefore, bookedOn, postings } = entry;
  const isMoved = ({ account, cashOn }: NewPosting): boolean =>
    account === "vatPayments" && cashOn === notBefore;
  return (
    notBefore?.endsWith("-01-01") === true && bookedOn <= addDays(notBefore, 9) && postings.some(isMoved)
  );
}
