import { sampleInvoiceCsv } from "@prokura/books";
import { companyRoute, download } from "@/server/route";

export const GET = companyRoute(async () =>
  download({
    fileName: "invoices.csv",
    contentType: "text/csv; charset=utf-8",
    bytes: Buffer.from(sampleInvoiceCsv),
  }),
);
