import { type Cents, type Context, sum } from "@prokura/core";
import { type Bill, type BillPayment, billPayments, bills } from "@prokura/db";
import { eq } from "drizzle-orm";
import { rebookBills } from "../../ledger/rebook";
import { loadBill } from "../find";

export function paymentsOf({ tx }: Context, billId: string): Promise<BillPayment[]> {
  return tx
    .select()
    .from(billPayments)
    .where(eq(billPayments.billId, billId))
    .orderBy(billPayments.paidOn, billPayments.createdAt);
}

export function settledBy(payments: readonly Pick<BillPayment, "amount" | "cashDiscount">[]): Cents {
  return sum(payments.map(({ amount, cashDiscount }) => amount + cashDiscount));
}

/** Whether `amount` lies between nothing and `whole`, which is negative for a credit note. */
export function isWithin(amount: Cents, whole: Cents): boolean {
  return amount * whole >= 0 && Math.abs(amount) <= Math.abs(whole);
}

/** Brings `open`, `status` and the ledger in line with the bill's payments. */
export async function rebalanceBill(context: Context, id: string): Promise<Bill> {
  const bill = await loadBill(context, id);
  const open = bill.gross - settledBy(await paymentsOf(context, id));
  const status = bill.status === "draft" ? "draft" : open === 0 ? "paid" : "open";
  await context.tx.update(bills).set({ open, status }).where(eq(bills.id, id));
  await rebookBills(context, [id]);
  return { ...bill, open, status };
}
