import type { Context } from "@prokura/core";
import { periodName } from "../periods/period";
import { touches } from "../taxes/vat/periods";
import type { Checked, MissingPoint, ReturnPoint } from "../taxes/vat/points/point";
import { unfiledInWords } from "./consequences";
import { unfiledDays } from "./earlier-returns";
import { loadOpening, openingPath } from "./load";

/** A return that begins before the start would otherwise go out with a part of its period missing. */
export async function missingBeforeStart(
  context: Context,
  { calendar, period }: Checked,
): Promise<MissingPoint[]> {
  const days = unfiledDays(calendar);
  if (!days || !touches(days, period)) return [];
  return unfiledInWords({ opening: await loadOpening(context), calendar }).map((message) => ({
    section: "company",
    code: "daysBeforeStart",
    title: { de: "Die Zeit vor dem Start ergänzen", en: "Add the time before the start" },
    message,
    path: `${openingPath}/unfiled`,
  }));
}

/** Only the last return before the start can be given as totals. */
export function beforeStartWarning({ calendar, period }: Checked): ReturnPoint[] {
  if (period.to >= (unfiledDays(calendar)?.from ?? period.to)) return [];
  const { de, en } = periodName(period);
  return [
    {
      code: "periodBeforeStart",
      title: { de: "Belege vor dem Start prüfen", en: "Check the documents before the start" },
      message: {
        de: `${de} liegt vor Ihrem Startdatum. Es zählt nur, was Sie dafür als Rechnung, Ausgabe oder Kontoauszug nachgeholt haben.`,
        en: `${en} lies before your start date. Only what you have brought in for it as invoices, expenses or statements counts.`,
      },
      path: openingPath,
    },
  ];
}
