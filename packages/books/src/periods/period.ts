import { addDays, type Day, eachLocale, formatDay, type Text, verbatim } from "@prokura/core/pure";
import { monthStart } from "../paper/months";

/** Both days belong to it. */
export interface Period {
  from: Day;
  to: Day;
}

/** So many months from the first of that of `day`. */
export function monthsFrom(day: Day, length = 1): Period {
  return { from: monthStart(day), to: addDays(monthStart(day, length), -1) };
}

export const monthOf = (day: Day): Period => monthsFrom(day);
export const quarterOf = (day: Day): Period =>
  monthsFrom(monthStart(day, -((Number(day.slice(5, 7)) - 1) % 3)), 3);
export const calendarYearOf = (day: Day): Period => monthsFrom(`${day.slice(0, 4)}-01-01`, 12);

/** The first day of each month that it touches. */
export function monthsIn({ from, to }: Period): Day[] {
  const months: Day[] = [];
  for (let month = monthStart(from); month <= to; month = monthStart(month, 1)) months.push(month);
  return months;
}

const spans = { month: monthOf, quarter: quarterOf, year: calendarYearOf };

export function spanOf({ from, to }: Period): keyof typeof spans | undefined {
  return (["month", "quarter", "year"] as const).find((span) => {
    const whole = spans[span](from);
    return whole.from === from && whole.to === to;
  });
}

const quarterNumber = (day: Day): number => Math.ceil(Number(day.slice(5, 7)) / 3);

/** `2027-01`, `2027-Q1`, `2027` or `2027-01-15..2027-02-14`: how an address or an input names it. */
export function periodKey(period: Period): string {
  const { from, to } = period;
  const year = from.slice(0, 4);
  const keys = { month: from.slice(0, 7), quarter: `${year}-Q${quarterNumber(from)}`, year };
  const span = spanOf(period);
  return span ? keys[span] : `${from}..${to}`;
}

const monthAndYear = { month: "long", year: "numeric", timeZone: "UTC" } as const;
const monthFormats = {
  de: new Intl.DateTimeFormat("de", monthAndYear),
  en: new Intl.DateTimeFormat("en-GB", monthAndYear),
};

export function periodName(period: Period): Text {
  const { from, to } = period;
  const year = from.slice(0, 4);
  switch (spanOf(period)) {
    case "month":
      return eachLocale((locale) => monthFormats[locale].format(new Date(from)));
    case "quarter":
      return { de: `${quarterNumber(from)}. Quartal ${year}`, en: `Q${quarterNumber(from)} ${year}` };
    case "year":
      return verbatim(year);
    default:
      return { de: `${formatDay(from)} bis ${formatDay(to)}`, en: `${formatDay(from)} to ${formatDay(to)}` };
  }
}

/** Whole months move by months, and any other period by its days. */
function moved(period: Period, direction: 1 | -1): Period {
  const { from, to } = period;
  const months = monthsIn(period).length;
  if (from === monthStart(from) && to === monthOf(to).to)
    return monthsFrom(monthStart(from, direction * months), months);
  const days = direction * (1 + (Date.parse(to) - Date.parse(from)) / 86_400_000);
  return { from: addDays(from, days), to: addDays(to, days) };
}

export const periodBefore = (period: Period): Period => moved(period, -1);
export const periodAfter = (period: Period): Period => moved(period, 1);

/** The days that both have. Where there are none, it ends before it begins. */
export function overlap(one: Period, other: Period): Period {
  const [beginsLater, endsEarlier] = [one.from > other.from ? one : other, one.to < other.to ? one : other];
  return { from: beginsLater.from, to: endsEarlier.to };
}
