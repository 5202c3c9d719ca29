import { type Context, refuse } from "@prokura/core";
import { bills, type Receipt, type Transaction } from "@prokura/db";
import { eq } from "drizzle-orm";
import { receiptNumber } from "../../receipts/find";
import { link, planLink } from "./link";
import { loadOneLinked } from "./load-linked";
import { loadPayables } from "./load-payables";
import type { Matchable } from "./matchable";
import { attachReceipt } from "./receipt-links";

export async function billOf(context: Context, { id }: Pick<Receipt, "id">): Promise<Matchable | undefined> {
  const ids = await context.tx.select({ id: bills.id }).from(bills).where(eq(bills.receiptId, id));
  return ids[0] && (await loadPayables(context, [ids[0].id]))[0];
}

/** Paying a bill has a gate, which the way through its receipt must not open. */
export function requirePerson({ actor, url }: Context, receipt: Receipt, bill: Matchable): void {
  if (actor.via !== "agent" && actor.via !== "api") return;
  const number = receiptNumber(receipt.number);
  const message = {
    de: `${number} ist die Eingangsrechnung ${bill.number}. Ordnen Sie den Umsatz dieser zu, oder lösen Sie ihn von ihr.`,
    en: `${number} is bill ${bill.number}. Match the transaction to that bill, or unlink it there.`,
  };
  const page = { title: { de: "Zur Eingangsrechnung", en: "Go to the bill" }, url: url(`/bills/${bill.id}`) };
  refuse("receiptIsBill", message, { page });
}

/**
 * A receipt that has become a bill is booked there, so the transaction pays that bill. Returns the transactions
 * that the receipt has left for this one.
 */
export async function linkReceipt(
  context: Context,
  receipt: Receipt,
  transaction: Transaction,
): Promise<Transaction[]> {
  const bill = await billOf(context, receipt);
  if (!bill) return attachReceipt(context, receipt, transaction);
  const linked = await loadOneLinked(context, transaction);
  if (linked.matchedIds.includes(bill.id)) return [];
  requirePerson(context, receipt, bill);
  await link(context, await planLink(context, linked, [bill], {}));
  return [];
}
