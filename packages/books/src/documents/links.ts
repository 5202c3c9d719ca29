import type { Context } from "@prokura/core";
import type { InvoiceFormat } from "@prokura/db";

/** Like every address that an action returns, it needs a login. */
function apiUrl({ url, actor }: Context, path: string): string {
  return new URL(`/api/companies/${actor.companyId}${path}`, url("")).href;
}

export function invoiceDocumentUrl(
  context: Context,
  invoiceId: string,
  format: InvoiceFormat = "zugferd",
): string {
  return apiUrl(context, `/invoices/${invoiceId}/document${format === "zugferd" ? "" : `?format=${format}`}`);
}

export function offerDocumentUrl(context: Context, offerId: string): string {
  return apiUrl(context, `/offers/${offerId}/document`);
}
