import { addDays, type Day, formatDay } from "@prokura/core";
import { monthStart } from "../../paper";
import { phrase, type Scan } from "./scan";

const monthNames =
  "januar~|jänner februar~ märz|march april mai|may juni|june juli|july august september oktober|october november dezember|december".split(
    " ",
  );
const weekdays =
  "sonntag|sunday montag|monday dienstag|tuesday mittwoch|wednesday donnerstag|thursday freitag|friday samstag|saturday".split(
    " ",
  );
const month = monthNames.join("|");
const indexIn = (names: string[], said: string): number => names.findIndex((name) => phrase(name).test(said));

const on = "(?:(?:on|am|vom|zum|per|ab|from|starting|bis|until) )?(?:the |dem |zum )?";
const patterns = {
  written: phrase(String.raw`${on}(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./](?:\d{4}|\d\d))`),
  short: phrase(String.raw`${on}(\d\d?)\.(\d\d?)\.`),
  dayFirst: phrase(String.raw`${on}(\d\d?)(?:st|nd|rd|th|\.)? ?(?:of )?(${month})(?: (20\d\d))?`),
  monthFirst: phrase(String.raw`${on}(${month}) (\d\d?)(?:st|nd|rd|th)(?:,? (20\d\d))?`),
  weekday: phrase(`${on}(?:last |letzten )?(${weekdays.join("|")})`),
  month: phrase(
    String.raw`(?:(?:in|im|for|für|vom|from|of|aus) (?:den |dem )?(?:monat )?)?(${month})(?: (20\d\d))?(?!'| (?:i|we))`,
  ),
  year: phrase(String.raw`(?:in|im jahr|aus|von|from|of|for|für) (20\d\d)`),
};

const relativeDays: [RegExp, number][] = [
  [phrase("(?:the )?day before yesterday|vorgestern"), -2],
  [phrase("yesterday|gestern"), -1],
  [phrase("today|this morning|heute"), 0],
];

/** A day without a year is the nearest one that lies in the past, or `ahead`. A written date stays as it was typed. */
export function takeDay(scan: Scan, today: Day, ahead = false): string | undefined {
  const written = scan.take(patterns.written);
  if (written) return written;
  const [day, inMonth, year] = dayAndMonth(scan) ?? [];
  if (day && inMonth) {
    const inYear = (one: number): Day => `${one}-${inMonth.padStart(2, "0")}-${day.padStart(2, "0")}`;
    const now = Number(today.slice(0, 4));
    const shift = ahead ? Number(inYear(now) < today) : -Number(inYear(now) > today);
    return formatDay(inYear(year ? Number(year) : now + shift));
  }
  const [, offset] = relativeDays.find(([said]) => scan.take(said)) ?? [];
  if (offset !== undefined) return formatDay(addDays(today, offset));
  const weekday = ahead ? undefined : scan.take(patterns.weekday);
  return (
    weekday &&
    formatDay(addDays(today, -((new Date(today).getUTCDay() + 7 - indexIn(weekdays, weekday)) % 7)))
  );
}

function dayAndMonth(scan: Scan): (string | undefined)[] | undefined {
  const short = scan.takeAll(patterns.short);
  if (short) return short;
  const [one, other, year] = scan.takeAll(patterns.dayFirst) ?? scan.takeAll(patterns.monthFirst) ?? [];
  if (!one || !other) return undefined;
  const [day, name] = /^\d/.test(one) ? [one, other] : [other, one];
  return [day, String(indexIn(monthNames, name) + 1), year];
}

const relative = (span: string, unit: string): [RegExp, RegExp] => {
  const lead = "(?:(?:in|im|for|für|vom|from|of|aus) )?(?:den |dem |das )?";
  return [
    phrase(`${lead}(?:this ${span}|diese[mnrs]? ${unit})(?:'s)?`),
    phrase(`${lead}(?:last ${span}|(?:letzte|vorige|vergangene)[mnrs]? ${unit})(?:'s)?`),
  ];
};
const [months, quarters, years] = [
  relative("month", "monats?"),
  relative("quarter", "quartals?"),
  relative("year", "jahr(?:es)?"),
];

/** The first day of a month that is named, or of the latest one by that name. */
export function takeMonth(scan: Scan, today: Day): Day | undefined {
  const back = months.findIndex((said) => scan.take(said));
  if (back >= 0) return monthStart(today, -back);
  const [name, year] = scan.takeAll(patterns.month) ?? [];
  if (!name) return undefined;
  const first = `${year ?? today.slice(0, 4)}-${String(indexIn(monthNames, name) + 1).padStart(2, "0")}-01`;
  return year || first <= today ? first : monthStart(first, -12);
}

export function takePeriod(scan: Scan, today: Day): { from?: string; to?: string } {
  const lasting = (first: Day, length: number): { from: string; to: string } => ({
    from: formatDay(first),
    to: formatDay(addDays(monthStart(first, length), -1)),
  });
  const first = takeMonth(scan, today);
  if (first) return lasting(first, 1);
  for (const [length, said] of [
    [3, quarters],
    [12, years],
  ] as const) {
    const back = said.findIndex((one) => scan.take(one));
    const begun = (Number(today.slice(5, 7)) - 1) % length;
    if (back >= 0) return lasting(monthStart(today, -begun - back * length), length);
  }
  const year = scan.take(patterns.year);
  return year ? lasting(`${year}-01-01`, 12) : {};
}
