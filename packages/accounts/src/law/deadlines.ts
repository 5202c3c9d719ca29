import { addDays, type Day, type Text } from "@prokura/core";
import type { Land } from "../identifiers";
import { dayOff } from "./holidays";

export const deadlineLaw = {
  asOf: "2026-08-19",
  /** § 137 (2), § 138 (4) AO */
  taxOfficeMonths: 1,
  /** § 192 (1) SGB VII */
  accidentInsurerDays: 7,
};

/** § 188 (2), (3) BGB: the day with the same number, or the month's last day if it has none. */
export function addMonths(day: Day, months: number): Day {
  const start = new Date(day);
  const dayIn = (month: number, date: number): number =>
    Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + month, date);
  const end = Math.min(dayIn(months, start.getUTCDate()), dayIn(months + 1, 0));
  return new Date(end).toISOString().slice(0, 10);
}

export interface TaxDeadline {
  day: Day;
  /** The day on which the period ran out, where that was no working day. */
  moved?: { from: Day; because: Text };
}

/** § 108 (3) AO. Without a Land only nationwide holidays count, so the day is never too late. */
export function taxDeadline(end: Day, land?: Land): TaxDeadline {
  const because = dayOff(end, land);
  return because
    ? { day: taxDeadline(addDays(end, 1), land).day, moved: { from: end, because } }
    : { day: end };
}

/** For telling the tax office of the deed or the entry. */
export function taxOfficeDeadline(event: Day, land?: Land): TaxDeadline {
  return taxDeadline(addMonths(event, deadlineLaw.taxOfficeMonths), land);
}

/** A month's end cuts up to three days off a period, and Easter or Christmas add up to four. */
const [mostCut, mostAdded] = [3, 4];

/** The days of every deed or entry whose deadline can fall between two days, in whichever Land. */
export function eventsDueBetween(first: Day, last: Day): [from: Day, to: Day] {
  const back = -deadlineLaw.taxOfficeMonths;
  return [addMonths(addDays(first, -mostAdded), back), addDays(addMonths(last, back), mostCut)];
}

export function accidentInsurerDeadline(start: Day): Day {
  return addDays(start, deadlineLaw.accidentInsurerDays);
}
