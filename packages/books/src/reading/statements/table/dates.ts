import { type Day, fold } from "@prokura/core/pure";
import { dayOf } from "../days";
import type { Mapping } from "../mapping";

export type DateOrder = NonNullable<Mapping["dateOrder"]>;

const months = [
  "jan",
  "feb",
  "ma?e?r",
  "apr",
  "ma[iy]",
  "jun",
  "jul",
  "aug",
  "sep",
  "o[ck]t",
  "nov",
  "de[cz]",
].map((start) => new RegExp(`^${start}`));

/** Without weekday, time and comdirect's mark "Neu", so that a column has few different values. */
export function datePartOf(text: string): string {
  if (text.length <= 10) return text;
  return text
    .slice(0, 60)
    .replace(/(T|,? (- |um |at )?)\d\d?:\d\d.*$| neu$/i, "")
    .replace(/^(mo|di|mi|do|fr|sa|so|tu|we|th|su)[a-z]*\.?,? /i, "");
}

/** `order` counts only where the spelling leaves it open. */
export function dayWith(text: string, order: DateOrder): Day | undefined {
  const numeric =
    /^(\d{1,4})[./-] ?(\d\d?)[./-] ?(\d{4}|\d\d?)$/.exec(text) ?? /^(20\d\d)([01]\d)(\d\d)$/.exec(text);
  if (numeric) {
    const [first, second, third] = numeric.slice(1).map(Number) as [number, number, number];
    if (first > 99 || order === "ymd") return dayOf(first, second, third);
    if (numeric[3]?.length === 1) return undefined;
    return order === "dmy" ? dayOf(third, second, first) : dayOf(third, first, second);
  }
  const [, before, name = "", after, year] =
    /^(?:(\d\d?)(?:st|nd|rd|th)?[ ./-]*)?([a-z]{3,9})[ ./-]+(?:(\d\d?)(?:st|nd|rd|th)?,? )?(\d{4}|\d\d)$/.exec(
      fold(text),
    ) ?? [];
  return dayOf(Number(year), months.findIndex((month) => month.test(name)) + 1, Number(before ?? after));
}

export function looksLikeDate(text: string): boolean {
  const part = datePartOf(text);
  return (dayWith(part, "dmy") ?? dayWith(part, "mdy")) !== undefined;
}

/** As `dayWith`, for a column known to hold dates: there a spreadsheet's count of days is one too. */
export function dayInColumn(text: string, order: DateOrder): Day | undefined {
  const serial = /^([3-6]\d{4})([.,]\d+)?$/.exec(text)?.[1];
  if (serial) return new Date(Date.UTC(1899, 11, 30 + Number(serial))).toISOString().slice(0, 10);
  return dayWith(text, order);
}

/** The orders that fit the most dates and give different days, with a date that shows it. One, unless the column is ambiguous. */
export function ordersFitting(dates: string[]): { orders: DateOrder[]; example?: string } {
  const mayBeginWithYear = dates.some((text) => /^\d\d-\d\d-\d\d$/.test(text));
  const possible: DateOrder[] = mayBeginWithYear ? ["dmy", "mdy", "ymd"] : ["dmy", "mdy"];
  const counts = possible.map((order) => dates.filter((text) => dayWith(text, order)).length);
  const orders = possible.filter((_, index) => counts[index] === Math.max(...counts));
  const example = dates.find((text) => new Set(orders.map((order) => dayWith(text, order))).size > 1);
  // No bank puts the month first between full stops, nor between hyphens before a full year.
  const isCustomary = example && orders.includes("dmy") && /\.|-\d{4}$/.test(example);
  return example && !isCustomary ? { orders, example } : { orders: orders.slice(0, 1) };
}
