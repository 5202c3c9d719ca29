import { type Context, refuse } from "@prokura/core";
import { type Bill, bills, type Part } from "@prokura/db";
import { eq } from "drizzle-orm";
import { loadSettings } from "../settings/load";

/** The parts as they go into the ledger, under the company's status of today. */
export async function asBooked(context: Context, parts: readonly Part[]): Promise<Part[]> {
  const { smallBusiness = null } = await loadSettings(context);
  if (smallBusiness === null) {
    refuse(
      "smallBusinessUnknown",
      {
        de: "Geben Sie zuerst an, ob Sie Kleinunternehmer (§ 19 UStG) sind. Davon hängt ab, ob Sie Vorsteuer abziehen.",
        en: "First say whether you are a Kleinunternehmer (§ 19 UStG). Whether you deduct input tax depends on it.",
      },
      { page: { title: { de: "Einstellungen", en: "Settings" }, url: context.url("/invoices/settings") } },
    );
  }
  return parts.map(({ smallBusiness: _, ...part }) => ({ ...part, ...(smallBusiness && { smallBusiness }) }));
}

/** To be followed by `rebalanceBill`, which books it. */
export async function confirmBill(context: Context, bill: Bill): Promise<void> {
  if (bill.status !== "draft") return;
  const parts = await asBooked(context, bill.parts);
  await context.tx.update(bills).set({ status: "open", parts }).where(eq(bills.id, bill.id));
}
