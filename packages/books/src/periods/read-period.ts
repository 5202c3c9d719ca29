import { type Day, isRefusal, parseDay, Refusal, refuse } from "@prokura/core";
import { z } from "zod";
import { monthStart } from "../paper/months";
import { takePeriod } from "../sentences/grammar/days";
import { phrase, Scan } from "../sentences/grammar/scan";
import { calendarYearOf, monthOf, monthsFrom, type Period } from "./period";

export const periodInput = z.string().max(80).describe("2027-01, 2027-Q1, 2027 or 2027-01-15..2027-02-14");

const day = String.raw`(\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.\d{4})`;
const year = String.raw`(20\d\d)`;
const month = "(1[0-2]|0?[1-9])";
const ordinals = ["erste~|first|1st", "zweite~|second|2nd", "dritte~|third|3rd", "vierte~|fourth|4th"];
const patterns = {
  days: phrase(String.raw`${day} ?(?:\.\.|-|–|bis(?: zum)?|to|until) ?${day}`),
  yearFirst: phrase(String.raw`${year}[-/]${month}(?![-/]\d)`),
  monthFirst: phrase(`(?<![./-])${month}[./-]${year}`),
  quarters: ordinals.map((ordinal, at) =>
    phrase(String.raw`(?:q|quartal |quarter )${at + 1}|(?:${ordinal}|${at + 1}\.?) ?(?:quartal~|quarter)`),
  ),
  year: phrase(String.raw`(?<![.]|\d[/-])${year}(?![.,/-]\d)`),
};

/** The period that a sentence names. One without a year is the latest that has begun. */
export function takeNamedPeriod(scan: Scan, today: Day): Period | undefined {
  const [from, to] = scan.takeAll(patterns.days) ?? [];
  if (from && to) return { from: parseDay(from, today), to: parseDay(to, today) };

  const quarter = patterns.quarters.findIndex((said) => scan.take(said));
  if (quarter >= 0) {
    const named = scan.take(patterns.year);
    const first = monthStart(`${named ?? today.slice(0, 4)}-01-01`, quarter * 3);
    return monthsFrom(named || first <= today ? first : monthStart(first, -12), 3);
  }
  const [inYear, inMonth] =
    scan.takeAll(patterns.yearFirst) ?? scan.takeAll(patterns.monthFirst)?.reverse() ?? [];
  if (inYear && inMonth) return monthOf(`${inYear}-${inMonth.padStart(2, "0")}-01`);

  const inWords = takePeriod(scan, today);
  if (inWords.from && inWords.to)
    return { from: parseDay(inWords.from, today), to: parseDay(inWords.to, today) };
  const bareYear = scan.take(patterns.year);
  return bareYear ? calendarYearOf(bareYear) : undefined;
}

/** So that a day which does not exist is refused at the field in which it was typed. */
export function atField<Value>(field: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw isRefusal(error) ? new Refusal(error.problems.map((problem) => ({ ...problem, field }))) : error;
  }
}

/** A year far off is a slip of the finger, and its months would be counted without end. */
const isPlausible = ({ from, to }: Period): boolean => "1900" <= from && from <= to && to < "2100";

/** A key, or what people type for one: `Januar 2027`, `01/2027`, `Q1`, `last month`. */
export function readPeriod(typed: string, today: Day, field = "period"): Period {
  const scan = new Scan(typed);
  const period = atField(field, () => takeNamedPeriod(scan, today));
  const namesMore = /\d/.test(scan.rest) || takeNamedPeriod(scan, today);
  if (period && !namesMore && isPlausible(period)) return period;
  refuse(
    "notAPeriod",
    {
      de: "Nennen Sie einen Monat, ein Quartal, ein Jahr oder zwei Tage, zum Beispiel Januar 2027, Q1 2027 oder 01.01.2027 bis 15.02.2027.",
      en: "Name a month, a quarter, a year or two days, such as January 2027, Q1 2027 or 01.01.2027 to 15.02.2027.",
    },
    { field },
  );
}
