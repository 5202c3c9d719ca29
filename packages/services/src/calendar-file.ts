import { addDays, type Day, type Locale, type Text } from "@prokura/core";
import ical, { ICalAlarmType, ICalEventTransparency } from "ical-generator";

interface DatedEntry {
  /** Stays the same from one download to the next. */
  id: string;
  day: Day;
  title: Text;
  rule: Text;
  url: string;
  alarmDaysAhead: readonly number[];
}

interface Edition {
  product: string;
  companyName: string;
  revision: number;
  locale: Locale;
}

const hour = 3600;

/** Deadlines as an iCalendar file. Importing it again updates the entries instead of doubling them. */
export function calendarFile(
  entries: DatedEntry[],
  { product, companyName, revision, locale }: Edition,
): string {
  const events = entries.map(({ id, day, title, rule, url, alarmDaysAhead }) => ({
    id: `${id}@prokura`,
    sequence: revision,
    allDay: true,
    start: new Date(day),
    end: new Date(addDays(day, 1)),
    summary: `${{ de: "Frist", en: "Deadline" }[locale]}: ${title[locale]} (${companyName})`,
    description: `${rule[locale]}\n\n${url}`,
    url,
    transparency: ICalEventTransparency.TRANSPARENT,
    // The day begins at midnight, and nobody wants an alarm before nine.
    alarms: alarmDaysAhead.map((days) => ({ type: ICalAlarmType.display, trigger: (days * 24 - 9) * hour })),
  }));
  const prodId = { company: "Prokura", product, language: locale.toUpperCase() };
  // RFC 5545 ends every line, the last too.
  return `${ical({ prodId, events })}\r\n`;
}
