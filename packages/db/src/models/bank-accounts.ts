import { date, integer, pgPolicy, pgTable, primaryKey, text, unique, uuid } from "drizzle-orm/pg-core";
import { cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { appRole, companyRows, inCompany } from "./policies";

/** A `provider` is PayPal, Stripe or the like. */
export const bankAccountKinds = ["bank", "card", "provider", "cash"] as const;

export const bankAccounts = pgTable(
  "bank_accounts",
  {
    id: id(),
    companyId: companyId(),
    name: text().notNull(),
    kind: text({ enum: bankAccountKinds }).notNull().default("bank"),
    iban: text(),
    /** What its statements call it, where that is no IBAN. */
    number: text(),
    bic: text(),
    currency: text().notNull().default("EUR"),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.companyId, table.iban, table.currency), companyRows()],
);

/** Transactions added up by triggers, in their account's currency, so that a balance reads days and not rows. */
export const accountDays = pgTable(
  "account_days",
  {
    companyId: companyId(),
    accountId: uuid().notNull(),
    day: date().notNull(),
    count: integer().notNull(),
    amount: cents().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.companyId, table.accountId, table.day] }),
    pgPolicy("company_reads", { to: appRole, for: "select", using: inCompany }),
  ],
);

export type BankAccount = typeof bankAccounts.$inferSelect;
