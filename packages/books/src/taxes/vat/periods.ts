import type { Day } from "@prokura/core";
import { monthOf, monthsIn, type Period, periodKey } from "../../periods/period";
import { returnPeriodOn, returnPeriodsUntil, type VatCalendar } from "../settings/calendar";

export const touches = (one: Period, other: Period): boolean => one.from <= other.to && other.from <= one.to;

export const isSamePeriod = (one: Period, other: Period): boolean => periodKey(one) === periodKey(other);

/**
 * The period in which a day is reported. What was submitted stands when the frequency changes,
 * and the rest of its quarter goes by months, so that no month is reported twice or never.
 */
export function periodOn(calendar: VatCalendar, submitted: readonly Period[], day: Day): Period {
  const usual = returnPeriodOn(calendar, day);
  const touching = submitted.filter((one) => touches(one, usual));
  return touching.find(({ from, to }) => from <= day && day <= to) ?? (touching[0] ? monthOf(day) : usual);
}

/** Those that cover `spans`, oldest first. */
export function periodsOver(
  calendar: VatCalendar,
  submitted: readonly Period[],
  spans: readonly Period[],
): Period[] {
  const periods = spans.flatMap(monthsIn).map((month) => periodOn(calendar, submitted, month));
  return [...new Map(periods.map((one) => [one.from, one])).values()].sort((one, other) =>
    one.from.localeCompare(other.from),
  );
}

/** All that have begun, and for which a return may be due or was submitted. */
export function periodsUntil(calendar: VatCalendar, submitted: readonly Period[], today: Day): Period[] {
  return periodsOver(calendar, submitted, [...returnPeriodsUntil(calendar, today), ...submitted]).filter(
    ({ from }) => from <= today,
  );
}
