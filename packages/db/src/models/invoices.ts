import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { clients } from "./clients";
import { cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { invoiceImports } from "./invoice-imports";
import { offers } from "./offers";
import type { InvoiceKind, Paper, Terms } from "./paper";
import { companyRows } from "./policies";

/**
 * Only an `open` one waits for the client's money. `settled` never needed any: every cancellation and credit,
 * and an invoice that its deposits or credits cover.
 */
export const invoiceStatuses = ["draft", "open", "paid", "cancelled", "writtenOff", "settled"] as const;

/** Once it has a number, only `status` and what is open may change. */
export const invoices = pgTable(
  "invoices",
  {
    id: id(),
    companyId: companyId(),
    clientId: uuid()
      .notNull()
      .references(() => clients.id),
    kind: text().$type<InvoiceKind>().notNull().default("invoice"),
    status: text({ enum: invoiceStatuses }).notNull().default("draft"),
    terms: jsonb().$type<Terms>().notNull(),
    /** For a final invoice: the deposit invoices that it deducts. */
    depositIds: uuid().array().notNull().default([]),
    correctsId: uuid().references((): AnyPgColumn => invoices.id),
    /** The cancelled invoice whose place it takes. What was paid on that one counts for this one. */
    replacesId: uuid()
      .unique()
      .references((): AnyPgColumn => invoices.id),
    offerId: uuid().references(() => offers.id),
    /** Set where it was issued elsewhere. Its paper then holds the figures, and is never printed. */
    importId: uuid().references(() => invoiceImports.id),
    currency: text().notNull().default("EUR"),
    /** Of a draft, what it would come to now. Neither is in the trail. */
    gross: cents().notNull().default(0),
    grossEuros: cents().notNull().default(0),
    /**
     * What the client still owes. Negative where they are to be refunded, which is on the `paid` or `cancelled`
     * invoice itself: a credit or a cancellation has nothing open.
     */
    open: cents().notNull().default(0),
    openEuros: cents().notNull().default(0),
    number: text(),
    /** The number with its running part left out, and that part. */
    series: text(),
    sequence: integer(),
    issuedOn: date(),
    dueOn: date(),
    paper: jsonb().$type<Paper>(),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.companyId, table.number),
    uniqueIndex("invoices_own_series")
      .on(table.companyId, table.series, table.sequence)
      .where(sql`import_id is null`),
    index().on(table.companyId, table.series, table.sequence),
    index().on(table.importId).where(sql`import_id is not null`),
    // Each order in which the list is read, so that a page costs the same however many invoices there are.
    index().on(table.companyId, table.issuedOn, table.number),
    index().on(table.companyId, table.status, table.issuedOn, table.number, table.dueOn),
    index().on(table.clientId, table.issuedOn, table.number),
    index().on(table.clientId, table.status, table.issuedOn, table.number, table.dueOn),
    index().on(table.companyId, table.gross),
    index("invoices_drafts").on(table.companyId, table.createdAt, table.id).where(sql`status = 'draft'`),
    index("invoices_due").on(table.companyId, table.dueOn, table.number).where(sql`status = 'open'`),
    index("invoices_to_refund").on(table.companyId).where(sql`open < 0`),
    index().on(table.correctsId),
    index().on(table.offerId),
    companyRows(),
  ],
);

export type Invoice = typeof invoices.$inferSelect;
