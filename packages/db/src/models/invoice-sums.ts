import { sql } from "drizzle-orm";
import { date, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { cents } from "./columns";
import { companyId } from "./companies";
import { invoiceStatuses } from "./invoices";
import { keptByTriggers } from "./policies";

/**
 * Invoices added up by triggers, in euros, so that a list's totals read a few rows however many invoices there are.
 * Each invoice is counted in its day, month and year, once for its client and once for the whole company.
 */
export const invoiceSums = pgTable(
  "invoice_sums",
  {
    companyId: companyId(),
    /** A client's id, or the company's for all of its clients. */
    scopeId: uuid().notNull(),
    span: text({ enum: ["day", "month", "year"] }).notNull(),
    /** By the invoice's date. A draft has none, and counts from the day it was begun. */
    startsOn: date().notNull(),
    status: text({ enum: invoiceStatuses }).notNull(),
    /** Empty for drafts. */
    series: text().notNull(),
    /** Kept for the days of what is open. Elsewhere it repeats `startsOn`. */
    dueOn: date().notNull(),
    count: integer().notNull(),
    gross: cents().notNull(),
    open: cents().notNull(),
  },
  ({ companyId, scopeId, span, startsOn, status, series, dueOn }) => [
    primaryKey({
      name: "invoice_sums_pk",
      columns: [companyId, scopeId, span, startsOn, status, series, dueOn],
    }),
    index("invoice_sums_due").on(companyId, scopeId, dueOn).where(sql`span = 'day' and status = 'open'`),
    keptByTriggers(),
  ],
);

/** The money that came in and was paid back, in euros by month, kept the same way. */
export const paymentSums = pgTable(
  "payment_sums",
  {
    companyId: companyId(),
    month: date().notNull(),
    received: cents().notNull(),
    refunded: cents().notNull(),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.month] }), keptByTriggers()],
);
