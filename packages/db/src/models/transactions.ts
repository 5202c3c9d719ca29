import { sql } from "drizzle-orm";
import { date, index, integer, jsonb, numeric, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { bankAccounts, type Movement } from "./bank-accounts";
import { bytewiseText, cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { imports } from "./imports";
import type { Part } from "./parts";
import { companyRows } from "./policies";

/**
 * `new` waits for the categoriser, and `open` for a person. The parts of a `suggested` one are a guess, and not in
 * the ledger. A `booked` one is, and a `checked` one has also been confirmed by a person.
 */
export const transactionStatuses = ["new", "open", "suggested", "booked", "checked"] as const;

/** Why a transaction has its parts or its matches. */
export type Reason =
  | { by: "rule"; rule: number }
  /** How often a person has confirmed the same: never, where only the assistant has set it. */
  | { by: "history"; times: number }
  /** As `history`, with other payees of the same trade. */
  | { by: "habit"; times: number }
  | { by: "movement"; movement: Movement }
  /** Its provider is no account here yet. */
  | { by: "payout"; provider: string }
  | { by: "payee"; payee: string }
  | { by: "wording"; words: string }
  | { by: "ownAccount"; account: string }
  /** The owner, a shareholder or a director. */
  | { by: "insider"; name: string }
  /** To someone who has paid privately. */
  | { by: "repayment"; name: string }
  | { by: "vendor"; vendor: string }
  | { by: "refund"; transaction: number }
  | { by: "receipt"; receipt: number }
  | { by: "match"; document: string }
  /** It may pay this invoice or bill, which a person has to say before it gets a category. */
  | { by: "likelyMatch"; document: string }
  /** As its row in an expense list has it. */
  | { by: "list" }
  | { by: "model" }
  /** The agent or a key, at a user's request. */
  | { by: "assistant" }
  | { by: "person" };

export const transactions = pgTable(
  "transactions",
  {
    id: id(),
    companyId: companyId(),
    number: integer().notNull(),
    accountId: uuid()
      .notNull()
      .references(() => bankAccounts.id),
    /** Null where it was entered by hand. */
    importId: uuid().references(() => imports.id),
    bookedOn: date().notNull(),
    valueOn: date(),
    /** Money out is negative. */
    amount: cents().notNull(),
    currency: text().notNull().default("EUR"),
    /** Of an amount in another currency: null until it is known, and nothing is booked until then. */
    euros: cents(),
    /** What one euro bought, where `euros` is by the rate of its month (§ 16(6) UStG). */
    monthRate: numeric({ mode: "number" }),
    movement: text().$type<Movement>(),
    /** What a card or the bank converted it from, with the same sign. */
    foreignAmount: cents(),
    foreignCurrency: text(),
    party: text().notNull().default(""),
    /** The same for the spellings of one party's name. */
    partyKey: bytewiseText().notNull().default(""),
    partyIban: text(),
    memo: text().notNull().default(""),
    /** The bank's word for it, such as "Lastschrift". */
    bookingText: text(),
    endToEndId: text(),
    creditorId: text(),
    note: text(),
    status: text({ enum: transactionStatuses }).notNull().default("new"),
    /** With its matches, they come to its amount once it is booked. */
    parts: jsonb().$type<Part[]>().notNull().default([]),
    reason: jsonb().$type<Reason>(),
    /** The day of its receipt, with which its VAT counts (§ 15(1) UStG). Otherwise its own day does. */
    taxedOn: date(),
    /** The day that an expense list gives it. Where that is earlier than its own, it stands for the day of its receipt. */
    listedOn: date(),
    /** Why a person says that there is no receipt to be had. */
    withoutReceipt: text(),
    /** The VAT return that a person says it settles, as `2027-01` or `2027-Q1`, or `none`. Otherwise that is worked out. */
    vatPeriod: text(),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.companyId, table.number),
    index().on(table.companyId, table.bookedOn, table.number),
    index().on(table.companyId, table.partyKey, table.bookedOn),
    index().on(table.companyId, table.amount, table.bookedOn),
    index("transactions_new").on(table.companyId, table.number).where(sql`status = 'new'`),
    index("transactions_checked").on(table.companyId, table.bookedOn).where(sql`status = 'checked'`),
    index("transactions_unchecked")
      .on(table.companyId, table.number)
      .where(sql`status in ('open', 'suggested', 'booked')`),
    index("transactions_taught")
      .on(table.companyId, table.partyKey, table.bookedOn)
      .where(sql`status = 'checked' or reason ->> 'by' = 'assistant'`),
    index("transactions_vat_payments")
      .on(table.companyId, table.bookedOn)
      .where(sql`parts @> '[{"category": "vatPayments"}]'`),
    index().on(table.importId),
    companyRows(),
  ],
);

export type Transaction = typeof transactions.$inferSelect;
