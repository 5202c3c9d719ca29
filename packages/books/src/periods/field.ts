import { type Day, dayOf, type Reading, refuse, type Sentence, type Text } from "@prokura/core";
import { z } from "zod";
import { Scan } from "../sentences/grammar/scan";
import { monthOf, type Period, periodKey, periodName } from "./period";
import { readPeriod, takeNamedPeriod } from "./read-period";

export const wholePeriodInput = z.string().max(80).describe("2027-01, 2027-Q1 or 2027");
export const periodLabel = { de: "Zeitraum", en: "Period" };

/** Whole months: a month, a quarter, a year, or a business year that is none of these. */
export function readMonths(typed: string, today: Day): Period {
  const period = readPeriod(typed, today);
  const isWhole = monthOf(period.from).from === period.from && monthOf(period.to).to === period.to;
  if (isWhole) return period;
  const message = {
    de: "Nennen Sie einen ganzen Monat, ein Quartal oder ein Jahr.",
    en: "Name a whole month, a quarter or a year.",
  };
  refuse("notWholeMonths", message, { field: "period" });
}

export function monthOptions(months: readonly Day[]): { value: string; label: Text }[] {
  return months.map(monthOf).map((month) => ({ value: periodKey(month), label: periodName(month) }));
}

export function periodInSentence({ text }: Sentence): Reading["input"] {
  const period = takeNamedPeriod(new Scan(text), dayOf(new Date()));
  return { period: period ? periodKey(period) : null };
}
