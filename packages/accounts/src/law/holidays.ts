import { type Day, eachLocale, type Text } from "@prokura/core";
import { getHolidays } from "feiertagejs";
import type { Land } from "../identifiers";

/** The library lists these for a whole Land, but they hold only in some of its municipalities. */
const onlyInPlaces: Partial<Record<Land, string>> = { BY: "MARIAHIMMELFAHRT" };

const weekend: Record<number, Text> = {
  6: { de: "Samstag", en: "Saturday" },
  0: { de: "Sonntag", en: "Sunday" },
};

/** What keeps a day from being a working day throughout a Land, or without one, throughout Germany. */
export function dayOff(day: Day, land?: Land): Text | undefined {
  // The library's dates are noon in UTC, while its `dateString` follows the server's time zone.
  const holiday = getHolidays(day.slice(0, 4), land ?? "BUND").find(
    ({ date, name }) => date.toISOString().startsWith(day) && name !== (land && onlyInPlaces[land]),
  );
  return holiday
    ? eachLocale((locale) => holiday.translate(locale) ?? holiday.name)
    : weekend[new Date(day).getUTCDay()];
}
