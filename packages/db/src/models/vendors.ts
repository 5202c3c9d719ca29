import { index, integer, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { bytewiseText, createdAt, id } from "./columns";
import { companyId } from "./companies";
import type { Category } from "./parts";
import { appendOnlyCompanyRows, companyRows } from "./policies";

/** The `assistant` is the agent or a key. */
export const ibanSources = ["document", "assistant", "typed"] as const;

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
    ibanFrom: text({ enum: ibanSources }),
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

/** A person's word that an IBAN is the vendor's. It outlasts the vendor, so that no Undo has one to bring back. */
export const ibanChecks = pgTable(
  "iban_checks",
  {
    id: id(),
    companyId: companyId(),
    vendorId: uuid().notNull(),
    iban: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.companyId, table.vendorId, table.iban), ...appendOnlyCompanyRows()],
);

export type IbanSource = (typeof ibanSources)[number];
export type Vendor = typeof vendors.$inferSelect;
