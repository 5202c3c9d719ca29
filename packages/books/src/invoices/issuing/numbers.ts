import { type Context, type Day, dayOf, type Text } from "@prokura/core";
import { invoices } from "@prokura/db";
import { and, eq, isNull, max, type SQL } from "drizzle-orm";
import { monthStart } from "../../paper";
import { loadSettings } from "../../settings/load";
import { type Sample, type Series, seriesFor } from "./series";

export interface NextNumber {
  number: string;
  series: string;
  sequence: number;
  /** Says with which number the count will begin again, where it does. */
  restart?: Text;
}

/** A series that was begun elsewhere goes on after its imported numbers. Once it runs here, no import moves it. */
export async function lastSequenceIn({ tx, actor }: Context, { name }: Series): Promise<number | undefined> {
  const lastOf = async (which?: SQL): Promise<number | undefined> => {
    const [issued] = await tx
      .select({ last: max(invoices.sequence) })
      .from(invoices)
      .where(and(eq(invoices.companyId, actor.companyId), eq(invoices.series, name), which));
    return issued?.last ?? undefined;
  };
  return (await lastOf(isNull(invoices.importId))) ?? lastOf();
}

export function restartAfter(day: Day, sample?: Sample): Text | undefined {
  const { name, restarts } = seriesFor(day, sample);
  const following = seriesFor(monthStart(day, restarts === "month" ? 1 : 12), sample);
  if (following.name === name) return undefined;
  const first = following.numberOf(following.first);
  return restarts === "month"
    ? { de: `Der nächste Monat beginnt mit ${first}.`, en: `Next month begins with ${first}.` }
    : { de: `Das nächste Jahr beginnt mit ${first}.`, en: `Next year begins with ${first}.` };
}

/**
 * The number that a document of that day would get. In a write it is safe to take: the company's lock
 * puts writes in order, and one that fails leaves no row and so no gap.
 */
export async function nextNumberOf(context: Context, day: Day = dayOf(new Date())): Promise<NextNumber> {
  const { tx, actor } = context;
  const { nextNumber, nextNumberOn } = await loadSettings(context);
  const sample = nextNumber ? { number: nextNumber, enteredOn: nextNumberOn ?? day } : undefined;
  const series = seriesFor(day, sample);
  let sequence = Math.max(series.first, ((await lastSequenceIn(context, series)) ?? -1) + 1);
  const isOwn = eq(invoices.companyId, actor.companyId);
  // Another series or an import may have spelt the same number.
  while (await tx.$count(invoices, and(isOwn, eq(invoices.number, series.numberOf(sequence))))) sequence += 1;
  return {
    number: series.numberOf(sequence),
    series: series.name,
    sequence,
    restart: restartAfter(day, sample),
  };
}
