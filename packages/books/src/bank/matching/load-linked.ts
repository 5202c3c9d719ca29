import { type Context, refuseAsNotFound } from "@prokura/core";
import { transactions } from "@prokura/db";
import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { among } from "../../among";
import type { Linked } from "./matchable";

const links = {
  rest: sql`transactions.amount - coalesce(
    (select sum(matches.amount) from matches where transaction_id = transactions.id), 0)`.mapWith(Number),
  matchedIds: sql<string[]>`to_json(array(
    select coalesce((select invoice_id from payments where payments.id = payment_id),
      (select bill_id from bill_payments where bill_payments.id = bill_payment_id))
    from matches where transaction_id = transactions.id))`,
  receiptIds: sql<string[]>`to_json(array(
    select receipt_id from receipt_links where transaction_id = transactions.id))`,
  hasProof: sql<boolean>`exists (select from receipt_links where transaction_id = transactions.id) or exists (
    select from matches join bill_payments on bill_payments.id = bill_payment_id join bills on bills.id = bill_id
    where transaction_id = transactions.id and bills.receipt_id is not null)`,
  dismissedIds: sql<string[]>`to_json(array(
    select document_id from dismissed_matches where transaction_id = transactions.id))`,
};

export function linkedWhere(
  { tx, actor }: Context,
  where: SQL | undefined,
  first?: { count: number; by: SQL },
): Promise<Linked[]> {
  const all = tx
    .select({ ...getTableColumns(transactions), ...links })
    .from(transactions)
    .where(and(eq(transactions.companyId, actor.companyId), where));
  return first
    ? all.orderBy(first.by, transactions.number).limit(first.count)
    : all.orderBy(transactions.bookedOn, transactions.number);
}

/** Oldest first. */
export function loadLinked(context: Context, some: readonly { id: string }[]): Promise<Linked[]> {
  return linkedWhere(context, among(transactions.id, idsOf(some)));
}

export async function loadOneLinked(context: Context, one: { id: string }): Promise<Linked> {
  return (await loadLinked(context, [one]))[0] ?? refuseAsNotFound();
}

export function idsOf(some: readonly { id: string }[]): string[] {
  return [...new Set(some.map(({ id }) => id))];
}
