import { type Button, type Context, type OpenRecord, verbatim } from "@prokura/core";
import { bills, vendors } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { step } from "../sentences/next-steps";
import { billNumber } from "./find";
import { viewBill } from "./view";
import { billTitle } from "./words";

export async function openBillOrVendor({ tx }: Context, id: string): Promise<OpenRecord | undefined> {
  if (!z.guid().safeParse(id).success) return undefined;
  const [bill] = await tx.select().from(bills).where(eq(bills.id, id));
  const [vendor] = await tx
    .select()
    .from(vendors)
    .where(eq(vendors.id, bill?.vendorId ?? id));
  if (!vendor) return undefined;
  const input = { vendor: String(vendor.number) };
  if (!bill) return { title: verbatim(vendor.name), input };
  return { title: verbatim(billTitle(bill, vendor.name)), input: { bill: billNumber(bill), ...input } };
}

export const billSteps = {
  confirm: { de: "Bestätigen", en: "Confirm" },
  pay: { de: "Überweisung vorbereiten", en: "Prepare the transfer" },
  markPaid: { de: "Zahlung erfassen …", en: "Record a payment …" },
};

export async function afterBill(context: Context, id: string): Promise<Button[]> {
  const [found] = await context.tx.select().from(bills).where(eq(bills.id, id));
  if (!found) return [];
  const { status, account, open } = await viewBill(context, found);
  const bill = billNumber(found);
  const isInEuros = found.currency === "EUR";
  return [
    ...(status === "draft" ? [step(billSteps.confirm, "bill.update", { bill, confirm: true })] : []),
    ...(account && isInEuros ? [step(billSteps.pay, "bill.prepare_payment", { bills: [bill] })] : []),
    ...(open
      ? [step(billSteps.markPaid, "bill.mark_paid", { bill, ...(!isInEuros && { euros: null }) })]
      : []),
  ];
}
