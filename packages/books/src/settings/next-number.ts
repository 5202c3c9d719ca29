import { type ChangeLine, type Context, refuse } from "@prokura/core";
import { lastSequenceIn, restartAfter } from "../invoices/issuing/numbers";
import { type Sample, seriesFor } from "../invoices/issuing/series";

/**
 * What follows from entering this number. A series that has begun is never wound back.
 * It may skip ahead, past numbers that were used elsewhere.
 */
export async function checkNextNumber(context: Context, sample: Sample): Promise<ChangeLine[]> {
  const series = seriesFor(sample.enteredOn, sample);
  const last = (await lastSequenceIn(context, series)) ?? series.first - 1;
  const [taken, next, beforeFirst] = [last, last + 1, series.first - 1].map(series.numberOf);
  if (series.first <= last) {
    const message = {
      de: `In dieser Reihe ist schon ${taken} vergeben. Fahren Sie mit ${next} fort, oder beginnen Sie eine andere Reihe.`,
      en: `In this series ${taken} is already taken. Go on with ${next}, or begin another series.`,
    };
    refuse("numberTaken", message, { field: "nextNumber" });
  }
  const range = (to: string): string => [...new Set([next, beforeFirst])].join(` ${to} `);
  const skipped = {
    label: { de: "Übersprungen", en: "Skipped" },
    after: {
      de: `${range("bis")}. Was nicht anderswo vergeben ist, bleibt eine Lücke, die Sie erklären müssen.`,
      en: `${range("to")}. Whatever was not used elsewhere stays a gap that you will have to explain.`,
    },
  };
  const restart = restartAfter(sample.enteredOn, sample);
  return [
    ...(series.first > last + 1 ? [skipped] : []),
    ...(restart ? [{ label: { de: "Danach", en: "Later" }, after: restart }] : []),
  ];
}
