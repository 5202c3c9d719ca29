import { type Context, refuse } from "@prokura/core";
import { bills, type Receipt } from "@prokura/db";
import { eq } from "drizzle-orm";
import { findReceipt, receiptNumber } from "../receipts/find";
import { billNumber, billPage } from "./find";

/** A receipt that no other bill rests on, since its cost would then count twice. */
export async function findOriginal(context: Context, ref: string, billId?: string): Promise<Receipt> {
  const receipt = await findReceipt(context, ref);
  const [other] = await context.tx.select().from(bills).where(eq(bills.receiptId, receipt.id));
  if (!other || other.id === billId) return receipt;
  const [own, bill] = [receiptNumber(receipt.number), billNumber(other)];
  refuse(
    "duplicateBill",
    { de: `${own} ist schon als ${bill} erfasst.`, en: `${own} is already recorded as ${bill}.` },
    { field: "receipt", page: billPage(context, other) },
  );
}
