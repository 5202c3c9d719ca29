import { type Cents, type Context, refuse, refuseAsNotFound } from "@prokura/core";
import { type Bill, type BillPayment, billPayments } from "@prokura/db";
import { formatMoney } from "../../paper";
import { confirmBill } from "../confirm";
import { loadBill } from "../find";
import { isWithin, rebalanceBill } from "./balance";

/** Amounts have the bill's sign: positive for money that went out. */
export type NewBillPayment = Pick<BillPayment, "paidOn" | "amount" | "euros"> &
  Partial<Pick<BillPayment, "cashDiscount" | "method">>;

export function requireWithinOpen(amount: Cents, { open, currency }: Bill): void {
  if (amount !== 0 && isWithin(amount, open)) return;
  const [given, most] = [amount, open].map((one) => formatMoney(Math.abs(one), currency));
  refuse(
    "moreThanOpen",
    {
      de: `${given} passt nicht zu dem, was offen ist (${most}). Erfassen Sie mehr als nichts und höchstens den offenen Betrag.`,
      en: `${given} does not fit what is open (${most}). Record more than nothing, and at most what is open.`,
    },
    { field: "amount" },
  );
}

/** Confirms a draft, which is refused while the company has not said whether § 19 UStG applies. */
export async function recordBillPayment(
  context: Context,
  { id: billId }: Pick<Bill, "id">,
  { paidOn, amount, euros, cashDiscount = 0, method }: NewBillPayment,
): Promise<BillPayment> {
  const bill = await loadBill(context, billId);
  requireWithinOpen(amount + cashDiscount, bill);
  await confirmBill(context, bill);
  const [payment] = await context.tx
    .insert(billPayments)
    .values({ companyId: bill.companyId, billId, paidOn, amount, euros, cashDiscount, method })
    .returning();
  await rebalanceBill(context, billId);
  return payment ?? refuseAsNotFound();
}
