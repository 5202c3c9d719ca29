import { type Context, dayOf, eachLocale, type Locale } from "@prokura/core";
import { calendarFile } from "@prokura/services";
import { loadSeller } from "../../settings/load";
import { taxDeadlines } from "./tax-deadlines";

/** The coming year's dates. A correction has no day, and what is overdue has no use for one. */
export async function taxCalendarFile(context: Context, locale: Locale): Promise<string> {
  const { company } = await loadSeller(context);
  const entries = (await taxDeadlines(context, dayOf(new Date())))
    .filter(({ kind, isOverdue }) => kind !== "vatCorrection" && !isOverdue)
    .map(({ kind, of, day, title, rule, condition, path }) => ({
      id: `${kind}-${of}-${company.id}`,
      day,
      title,
      rule: eachLocale((one) => [condition?.[one], rule[one]].filter(Boolean).join(" ")),
      url: context.url(path),
      alarmDaysAhead: condition ? [7] : [1, 7],
    }));
  return calendarFile(entries, {
    product: "Taxes",
    companyName: company.name ?? "Prokura",
    revision: context.revision,
    locale,
  });
}
