import { pgTable, text, unique } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

/** A `provider` is PayPal, Stripe or the like. */
export const bankAccountKinds = ["bank", "card", "provider", "cash"] as const;
export type MoneyKind = (typeof bankAccountKinds)[number];

/** Those whose exports say what each row is. */
export type Provider = "Stripe" | "PayPal";

/**
 * What a statement says that a row is, whoever the other party may be. A `refund` takes a sale back, as a chargeback
 * does. A `transfer` is a payout, a top-up, a hold or one side of a conversion.
 */
export type Movement = "sale" | "refund" | "fee" | "transfer";

export const bankAccounts = pgTable(
  "bank_accounts",
  {
    id: id(),
    companyId: companyId(),
    name: text().notNull(),
    /** A `private` one holds no money of the company: it lists what its `holder` has paid with their own. */
    kind: text({ enum: [...bankAccountKinds, "private"] })
      .notNull()
      .default("bank"),
    holder: text(),
    iban: text(),
    /** What its statements call it, where that is no IBAN. */
    number: text(),
    bic: text(),
    /** Set once one of its exports has been imported. */
    provider: text().$type<Provider>(),
    currency: text().notNull().default("EUR"),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.companyId, table.iban, table.currency), companyRows()],
);

export type BankAccount = typeof bankAccounts.$inferSelect;
