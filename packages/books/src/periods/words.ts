import type { Day, Text } from "@prokura/core";
import { monthOf, periodName } from "./period";

export const monthName = (day: Day): Text => periodName(monthOf(day));

/** "October 2026 to December 2026", for months that follow each other. */
export function monthsName(months: readonly Day[]): Text {
  const [first, last] = [months[0], months.at(-1)].map((month) => month && monthName(month));
  if (!first || !last || months.length === 1) return first || { de: "", en: "" };
  return { de: `${first.de} bis ${last.de}`, en: `${first.en} to ${last.en}` };
}
