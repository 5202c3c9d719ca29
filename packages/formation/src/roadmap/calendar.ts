import { addDays, type Context, type Locale } from "@prokura/core";
import ical, { ICalAlarmType, ICalEventTransparency } from "ical-generator";
import { pendingDuties } from "./duties";
import { daysAhead } from "./reminders";
import { loadSituation } from "./situation";

const hour = 3600;

/** The open deadlines as an iCalendar file. Importing it again updates the entries instead of doubling them. */
export async function roadmapCalendar(context: Context, locale: Locale): Promise<string> {
  const situation = await loadSituation(context);
  const url = context.url("/roadmap");
  const events = pendingDuties(situation).map(({ id, title, day, rule }) => {
    const summary = `${{ de: "Frist", en: "Deadline" }[locale]}: ${title[locale]} (${situation.companyName})`;
    return {
      id: `${id}-${situation.recordId}@prokura`,
      sequence: context.revision,
      allDay: true,
      start: new Date(day),
      end: new Date(addDays(day, 1)),
      summary,
      description: `${rule[locale]}\n\n${url}`,
      url,
      transparency: ICalEventTransparency.TRANSPARENT,
      // The day begins at midnight, and nobody wants an alarm before nine.
      alarms: daysAhead.map((days) => ({ type: ICalAlarmType.display, trigger: (days * 24 - 9) * hour })),
    };
  });
  const prodId = { company: "Prokura", product: "Roadmap", language: locale.toUpperCase() };
  // RFC 5545 ends every line, the last too.
  return `${ical({ prodId, events })}\r\n`;
}
