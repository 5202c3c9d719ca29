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
import { submissions } from "./submissions";
import { ibanSources, vendors } from "./vendors";

/** No person has confirmed a `draft`, so it is not in the ledger. */
const billStatuses = ["draft", "open", "paid"] as const;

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
    /** They come to `gross`. */
    parts: jsonb().$type<Part[]>().notNull().default([]),
    cashDiscountUntil: date(),
    cashDiscountPercent: numeric({ mode: "number" }),
    /** Where the bill asks to be paid. Otherwise the vendor's applies. */
    iban: text(),
    ibanFrom: text({ enum: ibanSources }),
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
    /** The bill itself says so. Such a payment confirms no draft. */
    isPrepaid: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.billId), index().on(table.companyId, table.paidOn), companyRows()],
);

/** A bill's share of a transfer for which a person has taken a file. It says nothing of whether money has moved. */
export const billTransfers = pgTable(
  "bill_transfers",
  {
    id: id(),
    companyId: companyId(),
    submissionId: uuid()
      .notNull()
      .references(() => submissions.id),
    /** A released bill can be deleted, and this row stays. */
    billId: uuid().notNull(),
    vendorId: uuid().notNull(),
    /** A credit note that is set off shares that of its bill. */
    endToEndId: text().notNull(),
    iban: text().notNull(),
    /** As in a payment. */
    amount: cents().notNull(),
    cashDiscount: cents().notNull(),
    executeOn: date().notNull(),
    /** A person says that the bank has not made it and will not. */
    isReleased: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.billId),
    index().on(table.vendorId),
    index().on(table.submissionId),
    index().on(table.companyId, table.endToEndId),
    index().on(table.companyId, table.executeOn),
    companyRows(),
  ],
);

export type BillTransfer = typeof billTransfers.$inferSelect;
export type Bill = typeof bills.$inferSelect;
export type BillPayment = typeof billPayments.$inferSelect;
