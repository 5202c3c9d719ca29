import type { Context } from "@prokura/core";
import { type Bill, bills, receiptLinks, type Transaction, transactions } from "@prokura/db";
import { eq } from "drizzle-orm";

export interface ReceiptLinks {
  transactions: Transaction[];
  bill?: Pick<Bill, "id" | "number" | "status">;
}

/** What a receipt belongs to. */
export async function linksOfReceipt({ tx }: Context, receiptId: string): Promise<ReceiptLinks> {
  const linked = await tx
    .select({ transaction: transactions })
    .from(receiptLinks)
    .innerJoin(transactions, eq(transactions.id, receiptLinks.transactionId))
    .where(eq(receiptLinks.receiptId, receiptId))
    .orderBy(transactions.number);
  const [bill] = await tx
    .select({ id: bills.id, number: bills.number, status: bills.status })
    .from(bills)
    .where(eq(bills.receiptId, receiptId));
  return { transactions: linked.map(({ transaction }) => transaction), bill };
}
