import { addDays, type Cents, type Context, type Day } from "@prokura/core";
import { type Bill, billPayments, bills, type Vendor } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { inEuros } from "../paper";
import { takeNumbers } from "../take-numbers";
import { asBooked } from "./confirm";
import { requireNoDuplicate } from "./duplicates";
import { rebalanceBill } from "./payments/balance";
import { requireNoProviderFees } from "./provider-fees";

/** `prepaid` has the bill's sign, and is stored as a payment. */
export type BillValues = Omit<
  Bill,
  "id" | "companyId" | "number" | "vendorId" | "status" | "open" | "createdAt"
> & {
  prepaid: Cents;
};

type NewBill = Partial<BillValues> & Pick<BillValues, "issuedOn" | "gross" | "parts">;

export async function addBill(
  context: Context,
  vendor: Vendor,
  { prepaid = 0, ...values }: NewBill,
  status: "draft" | "open",
): Promise<Bill> {
  const { issuedOn, gross, reference = null } = values;
  const keys = { id: crypto.randomUUID(), companyId: context.actor.companyId, vendorId: vendor.id };
  requireNoProviderFees(vendor, values.parts);
  await requireNoDuplicate(context, { ...keys, reference, gross });
  const byTerms: Day | null = vendor.paymentDays === null ? null : addDays(issuedOn, vendor.paymentDays);
  await context.tx.insert(bills).values({
    ...values,
    ...keys,
    number: await takeNumbers(context, "bill"),
    status,
    open: gross - prepaid,
    dueOn: values.dueOn ?? byTerms,
    parts: status === "draft" ? values.parts : await asBooked(context, values.parts),
  });
  if (prepaid) await setPrepaid(context, keys.id, { ...values, prepaid });
  return rebalanceBill(context, keys.id);
}

/** Like any payment it waits in money in transit, until its transaction is matched to it. */
export async function setPrepaid({ tx, actor }: Context, billId: string, values: NewBill): Promise<void> {
  const { prepaid: amount = 0, issuedOn: paidOn, exchangeRate } = values;
  await tx.delete(billPayments).where(and(eq(billPayments.billId, billId), eq(billPayments.isPrepaid, true)));
  if (amount === 0) return;
  const euros = inEuros(amount, exchangeRate ?? 1);
  await tx
    .insert(billPayments)
    .values({ companyId: actor.companyId, billId, paidOn, amount, euros, isPrepaid: true });
}
