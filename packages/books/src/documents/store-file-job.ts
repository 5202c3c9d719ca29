import { type Access, type Context, defineJob, type Host, noting, orRefused, reading } from "@prokura/core";
import { type InvoiceFormat, invoiceFormats } from "@prokura/db";
import { z } from "zod";
import { type KeptFile, keepFile, prepareFile } from "./invoice-file";

/** Outside any action: the invoice's one file, which is rendered and stored if there is none yet. */
export async function invoiceFile(
  host: Host,
  access: Access,
  invoiceId: string,
  format: InvoiceFormat,
): Promise<KeptFile> {
  const prepared = await prepareFile((work) => reading(host, access, work), invoiceId, format);
  return noting(host, access, (context) => keepFile(context, prepared));
}

export const storeInvoiceFile = defineJob({
  name: "store-invoice-file",
  payload: z.object({ companyId: z.uuid(), invoiceId: z.uuid(), format: z.enum(invoiceFormats) }),
  // Rendering holds the event loop.
  concurrency: 1,
  async run(host: Host, { payload: { companyId, invoiceId, format } }) {
    const actor = { companyId, userId: null, via: "job", actions: [] } as const;
    // A refusal means that the company is gone, or that the format's gaps are named to whoever asks for it.
    await orRefused(() => invoiceFile(host, { actor, roles: [] }, invoiceId, format));
  },
});

/** In the transaction that issues an invoice, a cancellation or a credit. */
export function queueInvoiceFile(
  { tx, actor, jobs }: Context,
  invoiceId: string,
  format: InvoiceFormat = "zugferd",
): Promise<void> {
  return jobs.enqueue(tx, storeInvoiceFile, { companyId: actor.companyId, invoiceId, format });
}
