import { index, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import { files } from "./files";
import { invoices } from "./invoices";
import { appendOnlyCompanyRows } from "./policies";

export const invoiceFormats = ["zugferd", "xrechnung"] as const;
export type InvoiceFormat = (typeof invoiceFormats)[number];

/** The one file of an issued invoice in each format. It follows from the frozen paper, so it is no change to capture. */
export const invoiceFiles = pgTable(
  "invoice_files",
  {
    id: id(),
    companyId: companyId(),
    invoiceId: uuid()
      .notNull()
      .references(() => invoices.id, { onDelete: "cascade" }),
    /** One that was issued elsewhere has only its `original`, or nothing. */
    format: text().$type<InvoiceFormat | "original">().notNull(),
    fileId: uuid()
      .notNull()
      .references(() => files.id),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.invoiceId, table.format),
    index().on(table.companyId),
    ...appendOnlyCompanyRows(),
  ],
);
