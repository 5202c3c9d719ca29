import { type Context, mailsAtOnce, type OpenPoint, refuse } from "@prokura/core";
import type { Invoice } from "@prokura/db";
import { z } from "zod";
import { findInvoice, invoiceRef } from "../invoices/find";

export interface InvoiceNames {
  invoice?: string;
  invoices?: string[];
}

export const invoiceNames = {
  invoice: invoiceRef.optional(),
  invoices: z.array(invoiceRef).max(mailsAtOnce).optional().describe("For several at once"),
};

export async function chooseInvoices(
  context: Context,
  { invoice, invoices = [] }: InvoiceNames,
): Promise<{ ids: string[] }> {
  const ids = new Set<string>();
  for (const ref of invoices) ids.add((await findInvoice(context, ref, "invoices")).id);
  if (invoice) ids.add((await findInvoice(context, invoice)).id);
  if (ids.size > 0 && ids.size <= mailsAtOnce) return { ids: [...ids] };
  const message = {
    de: `Nennen Sie die Rechnung, oder bis zu ${mailsAtOnce} Rechnungen.`,
    en: `Name the invoice, or up to ${mailsAtOnce} invoices.`,
  };
  refuse("invoiceNeeded", message, { field: "invoice" });
}

export function notIssued({ id }: Invoice): OpenPoint {
  return {
    code: "notIssued",
    path: `invoices/${id}`,
    message: {
      de: "Das ist noch ein Entwurf. Stellen Sie die Rechnung zuerst aus.",
      en: "This is still a draft. Issue the invoice first.",
    },
  };
}
