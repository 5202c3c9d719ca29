import { boolean, date, index, integer, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { cents } from "./columns";
import { companyId } from "./companies";
import type { Category } from "./parts";
import { keptByTriggers } from "./policies";
import { transactionStatuses } from "./transactions";

/**
 * Transactions added up by triggers, so that totals read a few rows however many transactions there are. Each is
 * counted in its day, month and year: once as a whole, and once for each of its categories with that share.
 */
export const transactionSums = pgTable(
  "transaction_sums",
  {
    companyId: companyId(),
    span: text({ enum: ["day", "month", "year"] }).notNull(),
    /** Empty for whole transactions. */
    category: text().$type<Category | "">().notNull(),
    startsOn: date().notNull(),
    accountId: uuid().notNull(),
    status: text({ enum: transactionStatuses }).notNull(),
    isOut: boolean().notNull(),
    count: integer().notNull(),
    /** In the account's currency. */
    amount: cents().notNull(),
    euros: cents().notNull(),
    /** How many of them have no value in euros yet. */
    unvalued: integer().notNull(),
  },
  ({ companyId, span, category, startsOn, accountId, status, isOut }) => [
    primaryKey({
      name: "transaction_sums_pk",
      columns: [companyId, span, category, startsOn, accountId, status, isOut],
    }),
    keptByTriggers(),
  ],
);

/** The transactions that need a receipt and have none, kept by triggers too. Amounts are in euros. */
export const missingReceipts = pgTable(
  "missing_receipts",
  {
    transactionId: uuid().primaryKey(),
    companyId: companyId(),
    bookedOn: date().notNull(),
    number: integer().notNull(),
    euros: cents().notNull(),
    /** What may not be deducted without one (§ 15(1) no. 1 UStG). */
    inputTax: cents().notNull(),
  },
  (table) => [index().on(table.companyId, table.bookedOn, table.number), keptByTriggers()],
);
