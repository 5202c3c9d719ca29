import { addDays, type Day, isRefusal } from "@prokura/core";
import { monthStart } from "../paper/months";
import { type Period, spanOf } from "../periods/period";
import { takeNamedPeriod } from "../periods/read-period";
import { Scan } from "../sentences/grammar/scan";

const shortYear = /(?<![\d./-])(0[1-9]|1[0-2])\/(\d\d)(?![\d./-])/;

/** The month or quarter that a payment's memo names, as in "Gehalt 03/26" or "LSt Q1 2026", if that is near its day. */
export function monthsNamedIn(memo: string, paidOn: Day): Period | undefined {
  const latest = addDays(monthStart(paidOn, 2), -1);
  try {
    const period = takeNamedPeriod(new Scan(memo.replace(shortYear, "$1/20$2")), latest);
    const span = period && spanOf(period);
    if (!period || !span || span === "year") return undefined;
    return period.from <= latest && period.to >= monthStart(paidOn, -12) ? period : undefined;
  } catch (error) {
    // A memo may hold a day that does not exist.
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
