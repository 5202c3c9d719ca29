import { addDays, type Context } from "@prokura/core";
import { bankAccounts, type Transaction, transactions } from "@prokura/db";
import { and, between, eq, ne, sql } from "drizzle-orm";
import { rebookTransactions } from "../../ledger/rebook";
import { loadLock } from "../../periods/closed";
import { isClosed } from "../../periods/lock";
import { queueCategorising } from "../categorising/queue";
import { daysInTransit, pairTransfers } from "./pair-transfers";

const isTransfer = ({ parts }: Transaction): boolean =>
  parts.length === 1 && parts[0]?.category === "transfer";

/** Gives a transfer on an account in another currency the euros of its other side. Looks around those that `changed`. */
export async function valueTransfers(context: Context, changed: readonly Transaction[]): Promise<void> {
  const { tx, actor } = context;
  const days = changed
    .filter(isTransfer)
    .map(({ bookedOn }) => bookedOn)
    .sort();
  const isForeign = and(eq(bankAccounts.companyId, actor.companyId), ne(bankAccounts.currency, "EUR"));
  if (!days[0] || (await tx.$count(bankAccounts, isForeign)) === 0) return;
  const [from, to] = [addDays(days[0], -daysInTransit), addDays(days.at(-1) ?? days[0], daysInTransit)];
  // Twice as far, to see which of the sides at the edges are spoken for.
  const isNear = and(
    eq(transactions.companyId, actor.companyId),
    between(transactions.bookedOn, addDays(from, -2 * daysInTransit), addDays(to, 2 * daysInTransit)),
    sql`${transactions.parts} @> '[{"category": "transfer"}]'`,
  );
  const near = (
    await tx.select().from(transactions).where(isNear).orderBy(transactions.bookedOn, transactions.number)
  ).filter(isTransfer);
  const [values, lock] = [pairTransfers(near), await loadLock(context)];
  const valued = near.filter(
    ({ id, bookedOn }) => values.has(id) && from <= bookedOn && bookedOn <= to && !isClosed(lock, bookedOn),
  );
  for (const { id } of valued)
    await tx
      .update(transactions)
      .set({ euros: values.get(id), monthRate: null })
      .where(eq(transactions.id, id));
  const waiting = valued.filter(({ status }) => status === "suggested").map(({ partyKey }) => partyKey);
  if (waiting.length > 0) await queueCategorising(context, { again: waiting });
  await rebookTransactions(
    context,
    valued.map(({ id }) => id),
  );
}
