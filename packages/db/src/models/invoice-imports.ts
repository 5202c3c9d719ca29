import { boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { bytea, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";
import type { ReadDocument } from "./reading";

/** Invoices that were issued elsewhere and came in together. The trail has this row in place of theirs. */
export const invoiceImports = pgTable(
  "invoice_imports",
  {
    id: id(),
    companyId: companyId(),
    /** The first of their numbers, and the last. */
    numbers: text().notNull(),
    count: integer().notNull(),
    isTakenBack: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.companyId), companyRows()],
);

/** A table as its file has it, from the header down. */
export interface InvoiceList {
  headings: string[];
  rows: { line: number; cells: string[] }[];
}

/** A file in a person's preview: a list or a single document. It goes once nothing of it is left to import. */
export const invoiceSources = pgTable(
  "invoice_sources",
  {
    id: id(),
    companyId: companyId(),
    userId: uuid().notNull(),
    name: text().notNull(),
    /** Of its content, so that a file which is dropped twice is there once. */
    fingerprint: text().notNull(),
    list: jsonb().$type<InvoiceList>(),
    reading: jsonb().$type<ReadDocument>(),
    contentType: text(),
    bytes: bytea(),
    /** To the questions on the whole file, by their paths. */
    answers: jsonb().$type<Record<string, string>>().notNull().default({}),
    /** The values that a person has confirmed or corrected, by the invoice's first line. A document's is 0. */
    corrections: jsonb().$type<Record<string, Record<string, unknown>>>().notNull().default({}),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.companyId, table.userId), companyRows()],
);

export type InvoiceSource = typeof invoiceSources.$inferSelect;
