import { downloadInvoice } from "@prokura/books";
import { refuseAsNotFound } from "@prokura/core";
import { companyRoute, download } from "@/server/route";

export const GET = companyRoute<{ companyId: string; invoiceId: string }>(
  async ({ platform, person, params, request }) => {
    const format = new URL(request.url).searchParams.get("format") ?? "zugferd";
    if (format !== "zugferd" && format !== "xrechnung") refuseAsNotFound();
    return download(await downloadInvoice(platform, person, params.invoiceId, format));
  },
);
