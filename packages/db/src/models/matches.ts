import { sql } from "drizzle-orm";
import { check, index, pgTable, unique, uuid } from "drizzle-orm/pg-core";
import { billPayments } from "./bills";
import { cents, id } from "./columns";
import { companyId } from "./companies";
import { payments } from "./payments";
import { companyRows } from "./policies";
import { receipts } from "./receipts";
import { transactions } from "./transactions";

/** The share of a transaction that is the payment of an invoice or a bill, and so has no category. */
export const matches = pgTable(
  "matches",
  {
    id: id(),
    companyId: companyId(),
    transactionId: uuid()
      .notNull()
      .references(() => transactions.id),
    paymentId: uuid()
      .unique()
      .references(() => payments.id),
    billPaymentId: uuid()
      .unique()
      .references(() => billPayments.id),
    /** In the transaction's currency, and with its sign. */
    amount: cents().notNull(),
  },
  (table) => [
    index().on(table.transactionId),
    check("matches_one_payment", sql`num_nulls(payment_id, bill_payment_id) = 1`),
    companyRows(),
  ],
);

export const receiptLinks = pgTable(
  "receipt_links",
  {
    id: id(),
    companyId: companyId(),
    transactionId: uuid()
      .notNull()
      .references(() => transactions.id),
    receiptId: uuid()
      .notNull()
      .references(() => receipts.id),
  },
  (table) => [unique().on(table.transactionId, table.receiptId), index().on(table.receiptId), companyRows()],
);

export type Match = typeof matches.$inferSelect;
