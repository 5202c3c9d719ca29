import type { Context } from "@prokura/core";
import { receiptLinks, transactions } from "@prokura/db";
import { inArray, type SQL } from "drizzle-orm";

/** Takes from these transactions all that refers to them. */
export async function releaseTransactions({ tx }: Context, which: SQL): Promise<void> {
  const ids = tx.select({ id: transactions.id }).from(transactions).where(which);
  await tx.delete(receiptLinks).where(inArray(receiptLinks.transactionId, ids));
}
