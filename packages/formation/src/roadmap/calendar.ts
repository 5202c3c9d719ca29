import type { Context, Locale } from "@prokura/core";
import { calendarFile } from "@prokura/services";
import { pendingDuties } from "./duties";
import { daysAhead } from "./reminders";
import { loadSituation } from "./situation";

/** The open deadlines as an iCalendar file. */
export async function roadmapCalendar(context: Context, locale: Locale): Promise<string> {
  const situation = await loadSituation(context);
  const entries = pendingDuties(situation).map(({ id, title, day, rule }) => ({
    ...{ title, day, rule },
    id: `${id}-${situation.recordId}`,
    url: context.url("/roadmap"),
    alarmDaysAhead: daysAhead,
  }));
  const { companyName } = situation;
  return calendarFile(entries, { product: "Roadmap", companyName, revision: context.revision, locale });
}
