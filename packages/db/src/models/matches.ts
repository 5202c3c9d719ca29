import { sql } from "drizzle-orm";
import { boolean, check, index, pgTable, primaryKey, unique, uuid } from "drizzle-orm/pg-core";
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
    /** One recorded payment may have come in several transactions. */
    paymentId: uuid().references(() => payments.id),
    billPaymentId: uuid().references(() => billPayments.id),
    /** In the transaction's currency, and with its sign. */
    amount: cents().notNull(),
    /** What it moves on from money in transit, with the same sign. Null where that is `amount`. */
    euros: cents(),
    /** The match recorded its payment, which therefore goes with it. */
    ownsPayment: boolean().notNull().default(false),
    /** The invoice's cash discount that it recorded too. */
    discountId: uuid().references(() => payments.id),
  },
  (table) => [
    index().on(table.transactionId),
    index().on(table.paymentId),
    index().on(table.billPaymentId),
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

/** What a person has taken away, and is not matched again unasked. Outside the trail, so that an undo adds to it. */
export const dismissedMatches = pgTable(
  "dismissed_matches",
  {
    companyId: companyId(),
    transactionId: uuid().notNull(),
    /** An invoice, a bill or a receipt. */
    documentId: uuid().notNull(),
  },
  (table) => [primaryKey({ columns: [table.transactionId, table.documentId] }), companyRows()],
);

export type Match = typeof matches.$inferSelect;
