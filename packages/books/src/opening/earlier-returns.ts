import { yearOf } from "@prokura/accounts/law";
import { addDays, type Day } from "@prokura/core";
import { later } from "../ledger/tax-days";
import type { Period } from "../periods/period";
import { returnPeriodOn, returnPeriodsUntil, termsIn, type VatCalendar } from "../taxes/settings/calendar";

/** The first day whose VAT goes into a return here. */
export function firstDayFiledHere(calendar: VatCalendar): Day {
  return returnPeriodOn(calendar, calendar.startsOn).from;
}

export function lastFiledElsewhere(calendar: VatCalendar): Period {
  return returnPeriodOn(calendar, addDays(firstDayFiledHere(calendar), -1));
}

/** Oldest first, from the beginning of the year of the last one. A business that files none has filed none. */
export function periodsFiledElsewhere(calendar: VatCalendar): Period[] {
  if (!calendar.movedInOn || calendar.isSmallBusiness) return [];
  const { to } = lastFiledElsewhere(calendar);
  if (yearOf(to) < (calendar.foundedIn ?? 0)) return [];
  return returnPeriodsUntil({ ...calendar, startsOn: later(`${yearOf(to)}-01-01`, calendar.foundedOn) }, to);
}

/** The days before the start that share a return with its eve, where that return is filed here. */
export function unfiledDays(calendar: VatCalendar): Period | undefined {
  const { movedInOn, isSmallBusiness } = calendar;
  if (!movedInOn || isSmallBusiness || firstDayFiledHere(calendar) >= movedInOn) return undefined;
  const eve = addDays(movedInOn, -1);
  if (calendar.foundedOn && calendar.foundedOn > eve) return undefined;
  if (termsIn(calendar, yearOf(eve)).frequency === "none") return undefined;
  return { from: returnPeriodOn(calendar, eve).from, to: eve };
}
