import type { Context } from "@prokura/core";
import { addDays } from "@prokura/core";
import { ledgerEntries, transactions } from "@prokura/db";
import { and, eq, sql } from "drizzle-orm";
import { among } from "../among";
import { loadLock } from "../periods/closed";
import { isClosed } from "../periods/lock";
import { counterTo } from "./corrections";
import { type AnyEntry, bookAll, entriesWhere, standing } from "./journal";
import { rebookTransactions } from "./rebook";
import { isKeptOutOfOldYear } from "./ten-day-rule";

async function vatPaidByTenthOfJanuary({ tx, actor }: Context): Promise<string[]> {
  const { id, companyId, parts, bookedOn } = transactions;
  const rows = await tx
    .select({ id })
    .from(transactions)
    .where(
      and(
        eq(companyId, actor.companyId),
        sql`${parts} @> '[{"category": "vatPayments"}]'`,
        sql`extract(doy from ${bookedOn}) <= 10`,
      ),
    );
  return rows.map((row) => row.id);
}

/** The prepayments that a closed December has kept out of their year. */
export async function keptOutOfOldYears(context: Context): Promise<AnyEntry[]> {
  const ids = await vatPaidByTenthOfJanuary(context);
  if (ids.length === 0) return [];
  const entries = await entriesWhere(context, among(ledgerEntries.transactionId, ids));
  return standing(entries).filter(isKeptOutOfOldYear);
}

/** The ten-day rule depends on the terms of VAT, and on December being open. Whatever changes those calls this. */
export async function rebookTurnsOfYears(context: Context): Promise<void> {
  const lock = await loadLock(context);
  const freed = (await keptOutOfOldYears(context)).filter(
    ({ bookedOn }) => !isClosed(lock, addDays(bookedOn, -10)),
  );
  await bookAll(
    context,
    freed.map((entry) => ({ ...counterTo(entry), reversesId: entry.id })),
  );
  await rebookTransactions(context, await vatPaidByTenthOfJanuary(context));
}
