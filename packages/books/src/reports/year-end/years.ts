import { addDays, type Context, type Day, refuse } from "@prokura/core";
import type { Period } from "../../periods/period";
import { firstBookedMonth } from "../../periods/points";
import { fiscalYearOf } from "../scope";

/** The last fiscal year that is over, unless the books begin after it. */
export async function yearToClose(context: Context, today: Day, fiscalYearStart: number): Promise<Period> {
  const running = fiscalYearOf(today, fiscalYearStart);
  const first = await firstBookedMonth(context);
  return first && first < running.from ? fiscalYearOf(addDays(running.from, -1), fiscalYearStart) : running;
}

/** The form is for a whole year, so a part of one stands for it. */
export function wholeYearOf(period: Period, fiscalYearStart: number): Period {
  const year = fiscalYearOf(period.to, fiscalYearStart);
  if (year.from <= period.from) return year;
  const message = {
    de: "Die Anlage EÜR gilt für ein einzelnes Wirtschaftsjahr. Nennen Sie eines, zum Beispiel 2026.",
    en: "Anlage EÜR is for a single fiscal year. Name one, such as 2026.",
  };
  refuse("notOneYear", message, { field: "period" });
}
