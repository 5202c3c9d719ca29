import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  numeric,
  pgTable,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import type { Part } from "./parts";
import { companyRows } from "./policies";
import { receipts } from "./receipts";
import { vendors } from "./vendors";

/** No person has confirmed a `draft`, so it is not in the ledger. */
export const billStatuses = ["draft", "open", "paid"] as const;

export const bills = pgTable(
  "bills",
  {
    id: id(),
    companyId: companyId(),
    number: integer().notNull(),
    vendorId: uuid()
      .notNull()
      .references(() => vendors.id),
    receiptId: uuid()
      .unique()
      .references(() => receipts.id),
    status: text({ enum: billStatuses }).notNull().default("draft"),
    /** The vendor's own number for it. */
    reference: text(),
    issuedOn: date().notNull(),
    suppliedOn: date(),
    dueOn: date(),
    currency: text().notNull().default("EUR"),
    /** What one euro buys. Without it, a bill in another currency is posted once it is paid, at what that cost. */
    exchangeRate: numeric({ mode: "number" }),
    /** What is owed. That of a credit note is negative. */
    gross: cents().notNull(),
    /** What its payments leave. */
    open: cents().notNull(),
    /** Unless it is a draft, they come to `gross`. */
    parts: jsonb().$type<Part[]>().notNull().default([]),
    cashDiscountUntil: date(),
    cashDiscountPercent: numeric({ mode: "number" }),
    /** Where the bill asks to be paid. Otherwise the vendor's applies. */
    iban: text(),
    /** What to write on the transfer. */
    memo: text(),
    /** By direct debit or card, so that no transfer is made. */
    isCollected: boolean().notNull().default(false),
    note: text(),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.companyId, table.number),
    index().on(table.companyId, table.status, table.dueOn, table.number),
    index().on(table.companyId, table.issuedOn, table.number),
    index().on(table.companyId, table.gross),
    index().on(table.vendorId, table.issuedOn),
    companyRows(),
  ],
);

export const billPayments = pgTable(
  "bill_payments",
  {
    id: id(),
    companyId: companyId(),
    billId: uuid()
      .notNull()
      .references(() => bills.id),
    paidOn: date().notNull(),
    /** Both lower what is open, in the bill's currency and with its sign. */
    amount: cents().notNull(),
    cashDiscount: cents().notNull().default(0),
    /** The money that went out, or came back if negative. */
    euros: cents().notNull(),
    method: text({ enum: ["transfer", "cash"] })
      .notNull()
      .default("transfer"),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.billId), index().on(table.companyId, table.paidOn), companyRows()],
);

export type Bill = typeof bills.$inferSelect;
export type BillPayment = typeof billPayments.$inferSelect;
