import type { Cents, Context } from "@prokura/core";
import {
  billPayments,
  bills,
  dismissedMatches,
  invoices,
  type Match,
  matches,
  payments,
  type Transaction,
} from "@prokura/db";
import { eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";

/** A match with the invoice or bill that it pays. */
export interface NamedMatch extends Match {
  kind: "invoice" | "bill";
  documentId: string;
  /** Its number here: `RE-2027-0004` or `ER-12`. */
  document: string;
}

export function matchesWhere({ tx }: Context, where: SQL | undefined): Promise<NamedMatch[]> {
  return tx
    .select({
      ...getTableColumns(matches),
      kind: sql<NamedMatch["kind"]>`case when ${bills.id} is null then 'invoice' else 'bill' end`,
      documentId: sql<string>`coalesce(${invoices.id}, ${bills.id})`,
      document: sql<string>`coalesce(${invoices.number}, 'ER-' || ${bills.number})`,
    })
    .from(matches)
    .leftJoin(payments, eq(payments.id, matches.paymentId))
    .leftJoin(invoices, eq(invoices.id, payments.invoiceId))
    .leftJoin(billPayments, eq(billPayments.id, matches.billPaymentId))
    .leftJoin(bills, eq(bills.id, billPayments.billId))
    .where(where)
    .orderBy(invoices.number, bills.number, matches.id);
}

export function matchesOf(context: Context, transactionIds: readonly string[]): Promise<NamedMatch[]> {
  return matchesWhere(context, inArray(matches.transactionId, transactionIds));
}

type Covered = Pick<Transaction, "id" | "amount">;

/** Gives what a transaction's matches leave for its parts. */
export async function loadRests({ tx }: Context, all: readonly Covered[]): Promise<(one: Covered) => Cents> {
  const rows = await tx
    .select({ id: matches.transactionId, matched: sql`sum(${matches.amount})`.mapWith(Number) })
    .from(matches)
    .where(
      inArray(
        matches.transactionId,
        all.map(({ id }) => id),
      ),
    )
    .groupBy(matches.transactionId);
  const matched = new Map(rows.map(({ id, matched }) => [id, matched]));
  return ({ id, amount }) => amount - (matched.get(id) ?? 0);
}

export async function dismiss(
  { tx, actor: { companyId } }: Context,
  pairs: readonly { transactionId: string; documentId: string }[],
): Promise<void> {
  if (pairs.length === 0) return;
  const rows = pairs.map(({ transactionId, documentId }) => ({ companyId, transactionId, documentId }));
  await tx.insert(dismissedMatches).values(rows).onConflictDoNothing();
}
