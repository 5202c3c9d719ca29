import { type Context, sum } from "@prokura/core";
import { type Receipt, receiptLinks, type Transaction, transactions } from "@prokura/db";
import { and, eq, inArray } from "drizzle-orm";
import { assign } from "../transactions/assign";
import { idsOf } from "./load-linked";
import { dismiss } from "./load-matches";

/** Gives these transactions the VAT and the tax day of the receipts that they now have. */
export async function applyReceipts(context: Context, some: readonly { id: string }[]): Promise<void> {
  if (some.length === 0) return;
  const { id, parts, status, reason, withoutReceipt } = transactions;
  const rows = await context.tx
    .select({ id, parts, status, reason, withoutReceipt })
    .from(transactions)
    .where(inArray(id, idsOf(some)));
  await assign(
    context,
    rows.filter((row) => row.parts.length > 0 || row.withoutReceipt !== null),
  );
}

async function transactionsWith({ tx }: Context, receiptId: string): Promise<Transaction[]> {
  const ids = tx
    .select({ id: receiptLinks.transactionId })
    .from(receiptLinks)
    .where(eq(receiptLinks.receiptId, receiptId));
  return tx.select().from(transactions).where(inArray(transactions.id, ids)).orderBy(transactions.number);
}

/** Takes a receipt from these transactions, or else from all, and returns them. Their VAT is as it was without it. */
export async function unlinkReceipt(
  context: Context,
  { id: receiptId }: Pick<Receipt, "id">,
  from?: readonly { id: string }[],
): Promise<Transaction[]> {
  const having = await transactionsWith(context, receiptId);
  const losing = having.filter(({ id }) => !from || idsOf(from).includes(id));
  await context.tx
    .delete(receiptLinks)
    .where(and(eq(receiptLinks.receiptId, receiptId), inArray(receiptLinks.transactionId, idsOf(losing))));
  await dismiss(
    context,
    losing.map(({ id }) => ({ transactionId: id, documentId: receiptId })),
  );
  await applyReceipts(context, losing);
  return losing;
}

/**
 * A receipt may be paid in instalments, but proves its total once. Where other transactions cover that already it
 * moves, and they are returned.
 */
export async function attachReceipt(
  context: Context,
  receipt: Receipt,
  transaction: Transaction,
): Promise<Transaction[]> {
  const having = await transactionsWith(context, receipt.id);
  if (having.some(({ id }) => id === transaction.id)) return [];
  const others = having.filter(({ amount }) => amount * transaction.amount > 0);
  const isCovered =
    receipt.gross !== null &&
    ((receipt.currency ?? "EUR") !== transaction.currency ||
      Math.abs(sum(others.map(({ amount }) => amount))) >= Math.abs(receipt.gross));
  const left = isCovered ? await unlinkReceipt(context, receipt, others) : [];
  await context.tx
    .insert(receiptLinks)
    .values({ companyId: receipt.companyId, transactionId: transaction.id, receiptId: receipt.id });
  await applyReceipts(context, [transaction]);
  return left;
}
