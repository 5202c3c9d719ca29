import type { Context } from "@prokura/core";
import { type Transaction, transactions } from "@prokura/db";
import { and, eq, gt, inArray, type SQL, sql } from "drizzle-orm";
import { among } from "../../among";
import { isOpenDay } from "../../periods/closed";
import type { Run } from "./queue";

/** The company's other writes wait for a chunk, and on the embedded database so do all pages. */
export const chunkSize = 250;

// Spelt out, so that the partial indexes apply.
export const isNew = sql`(status = 'new' and ${isOpenDay(sql`booked_on`)})`;

/** Looked at before, and neither checked, nor set by anybody, nor in a closed month. */
export const isProvisional = sql`(status in ('open', 'suggested', 'booked')
  and coalesce(reason ->> 'by', '') not in ('person', 'assistant', 'match') and ${isOpenDay(sql`booked_on`)})`;

function dueIn({ again, onlyOpen, after = 0 }: Run): SQL | undefined {
  if (!again) return isNew;
  return and(
    isProvisional,
    gt(transactions.number, after),
    again === "all" ? undefined : inArray(transactions.partyKey, again),
    onlyOpen ? eq(transactions.status, "open") : undefined,
  );
}

/** The next transactions that a run has to look at. */
export function nextChunk({ tx }: Context, run: Run): Promise<Transaction[]> {
  return tx
    .select()
    .from(transactions)
    .where(and(eq(transactions.companyId, run.companyId), dueIn(run)))
    .orderBy(transactions.number)
    .limit(chunkSize);
}

/** Those of a chunk that are still the run's to change, as they are now. */
export async function stillDue(
  { tx }: Context,
  run: Run,
  chunk: readonly Transaction[],
): Promise<Transaction[]> {
  const ids = chunk.map(({ id }) => id);
  // As a condition, the status would have the planner go through all that are new.
  const found = await tx
    .select({ row: transactions, isDue: sql<boolean>`${dueIn(run)}` })
    .from(transactions)
    .where(among(transactions.id, ids))
    .orderBy(transactions.bookedOn, transactions.number);
  return found.flatMap(({ row, isDue }) => (isDue ? row : []));
}
