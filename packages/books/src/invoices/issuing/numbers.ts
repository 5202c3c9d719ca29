import { type Context, type Day, dayOf } from "@prokura/core";
import { auditEntries, billingSettings, changes, invoices } from "@prokura/db";
import { and, desc, eq, max, sql } from "drizzle-orm";
import { type Sample, seriesFor } from "./series";

export interface NextNumber {
  number: string;
  series: string;
  sequence: number;
  /** The first number of the following year, where the count begins again then. */
  nextYear?: string;
}

const yearOf = (day: Day): number => Number(day.slice(0, 4));

async function sampleOf({ tx, actor }: Context): Promise<Sample | undefined> {
  const entered = tx
    .select({ revision: changes.revision })
    .from(changes)
    .where(and(eq(changes.rowId, billingSettings.id), sql`${changes.path} in ('{}', '{next_number}')`))
    .orderBy(desc(changes.revision))
    .limit(1);
  const [found] = await tx
    .select({ number: billingSettings.nextNumber, at: auditEntries.createdAt })
    .from(billingSettings)
    .leftJoin(
      auditEntries,
      and(eq(auditEntries.companyId, actor.companyId), eq(auditEntries.revision, entered)),
    )
    .where(eq(billingSettings.companyId, actor.companyId));
  return found?.number
    ? { number: found.number, enteredIn: yearOf(dayOf(found.at ?? new Date())) }
    : undefined;
}

/**
 * The number that a document of that day would get. In a write it is safe to take: the company's lock
 * puts writes in order, and one that fails leaves no row and so no gap.
 */
export async function nextNumberOf(context: Context, day: Day = dayOf(new Date())): Promise<NextNumber> {
  const { tx, actor } = context;
  const sample = await sampleOf(context);
  const series = seriesFor(yearOf(day), sample);
  const isOwn = eq(invoices.companyId, actor.companyId);
  const [issued] = await tx
    .select({ last: max(invoices.sequence) })
    .from(invoices)
    .where(and(isOwn, eq(invoices.series, series.name)));
  let sequence = Math.max(series.first, (issued?.last ?? -1) + 1);
  // Another series may have spelt the same number.
  while (await tx.$count(invoices, and(isOwn, eq(invoices.number, series.numberOf(sequence))))) sequence += 1;
  const following = seriesFor(yearOf(day) + 1, sample);
  return {
    number: series.numberOf(sequence),
    series: series.name,
    sequence,
    nextYear: following.name === series.name ? undefined : following.numberOf(following.first),
  };
}
