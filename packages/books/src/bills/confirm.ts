import type { Context } from "@prokura/core";
import { type Bill, bills, type Part } from "@prokura/db";
import { eq } from "drizzle-orm";
import { loadTaxStatus, partOf } from "../bank/transactions/parts";
import { loadVendor } from "../vendors/find";
import { requireNoProviderFees } from "./provider-fees";

/** The parts as they go into the ledger, under the company's status of today. */
export async function asBooked(context: Context, parts: readonly Part[]): Promise<Part[]> {
  const status = await loadTaxStatus(context);
  return parts.map((part) => partOf(status, part));
}

/** To be followed by `rebalanceBill`, which books it. */
export async function confirmBill(context: Context, bill: Bill): Promise<void> {
  if (bill.status !== "draft") return;
  requireNoProviderFees(await loadVendor(context, bill.vendorId), bill.parts);
  const parts = await asBooked(context, bill.parts);
  await context.tx.update(bills).set({ status: "open", parts }).where(eq(bills.id, bill.id));
}
