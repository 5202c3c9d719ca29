import { index, integer, pgTable, text, unique } from "drizzle-orm/pg-core";
import { bytewiseText, createdAt, id } from "./columns";
import { companyId } from "./companies";
import type { Category } from "./parts";
import { companyRows } from "./policies";

export const vendors = pgTable(
  "vendors",
  {
    id: id(),
    companyId: companyId(),
    /** From 70001, so that it also serves as the creditor's account. */
    number: integer().notNull(),
    name: text().notNull(),
    /** As a transaction's `partyKey`. */
    nameKey: bytewiseText().notNull(),
    email: text(),
    street: text(),
    postcode: text(),
    city: text(),
    country: text().notNull().default("DE"),
    vatId: text(),
    iban: text(),
    bic: text(),
    paymentDays: integer(),
    /** What their bills are usually for. */
    category: text().$type<Category>(),
    notes: text(),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.companyId, table.number),
    index().on(table.companyId, table.nameKey),
    companyRows(),
  ],
);

export type Vendor = typeof vendors.$inferSelect;
