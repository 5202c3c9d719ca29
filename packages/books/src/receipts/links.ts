import type { Context } from "@prokura/core";
import { type Bill, bills, receiptLinks, type Transaction, transactions } from "@prokura/db";
import { eq } from "drizzle-orm";
import { queueCategorising } from "../bank/categorising/queue";
import { matchReceipt } from "../bank/matching/match-document";

export interface ReceiptLinks {
  transactions: Transaction[];
  bill?: Bill;
}

/** What a receipt belongs to. */
export async function linksOfReceipt({ tx }: Context, receiptId: string): Promise<ReceiptLinks> {
  const linked = await tx
    .select({ transaction: transactions })
    .from(receiptLinks)
    .innerJoin(transactions, eq(transactions.id, receiptLinks.transactionId))
    .where(eq(receiptLinks.receiptId, receiptId))
    .orderBy(transactions.number);
  const [bill] = await tx.select().from(bills).where(eq(bills.receiptId, receiptId));
  return { transactions: linked.map(({ transaction }) => transaction), bill };
}

/** Within a write, for a receipt that is new or corrected. */
export async function matchAndSort(context: Context, id: string): Promise<void> {
  await sortAgain(context, await matchReceipt(context, { id }));
}

/** A receipt's merchant may give away the category of a payment whose own words did not. */
export async function sortAgain(
  context: Context,
  matched: readonly Pick<Transaction, "partyKey">[],
): Promise<void> {
  if (matched.length > 0)
    await queueCategorising(context, { again: matched.map(({ partyKey }) => partyKey) });
}
