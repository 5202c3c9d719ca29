import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  check,
  date,
  index,
  integer,
  numeric,
  pgTable,
  smallint,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { clients } from "./clients";
import { cents, createdAt } from "./columns";
import { companyId } from "./companies";
import type { InvoiceKind, Treatment, VatRate } from "./paper";
import type { Category } from "./parts";
import { type Payment, payments } from "./payments";
import { appendOnlyCompanyRows } from "./policies";

/** Of no chart. With a posting's tax case and rate, each names one account of SKR03 or SKR04. */
export type Account =
  | "receivables"
  | "sales"
  | "outputVat"
  /** Asked for and not paid: neither income nor taxed yet. */
  | "depositsBilled"
  /** Paid and taxed, and owed as a supply until the final invoice. */
  | "depositsReceived"
  | "cashDiscounts"
  | "badDebts"
  | "exchangeGains"
  | "exchangeLosses"
  /** What a person says was transferred. The bank's statement moves it on, so that it counts once. */
  | "moneyInTransit"
  | "cash"
  | "bank"
  | "payables"
  | "inputVat"
  /** The other side of what earlier books hand over. */
  | "openingBalance"
  | "retainedEarnings"
  /** What brings the VAT accounts to the debt that earlier books hand over. */
  | "earlierVat"
  /** Subscribed, and not paid in yet. */
  | "capitalOwed"
  | "depreciation"
  /** A fifth a year of what went into the pool (§ 6(2a) EStG). */
  | "poolDepreciation"
  /** What was left of an asset when it went. */
  | "assetsRetired"
  /** The 30 % that do not lower the taxed profit. */
  | "undeductedMeals"
  | "wagesOwed"
  | "wageTaxOwed"
  | "socialSecurityOwed"
  | "stock"
  | "prepaidExpenses"
  | "deferredIncome"
  | "provisions"
  | "otherReceivables"
  | "otherPayables"
  | Category;

/** The last three are taxed by the buyer: § 13b(1), § 13b(2) and § 1a UStG. */
export type PurchaseCase =
  "purchase" | "import" | "boughtEuService" | "boughtForeignService" | "boughtEuGoods";

/** A `clearing` sets what is left of an invoice's rates against each other, once nothing is owed. */
export type InvoiceEntryKind = InvoiceKind | Payment["kind"] | "clearing";
/** Of the records that the ledger keeps itself. Such an entry names its record by `sourceId`. */
export type OwnEntryKind =
  | "manual"
  | "payroll"
  | "wagePayment"
  | "opening"
  | "founding"
  | "asset"
  | "depreciation"
  | "disposal"
  | "exchange";
export type EntryKind = InvoiceEntryKind | OwnEntryKind | "transaction" | "bill" | "billPayment";

const serial = () => bigint({ mode: "number" });

/** The journal, in the order of its ids. Nothing in it changes: an entry is corrected by its reversal (§ 146(4) AO). */
export const ledgerEntries = pgTable(
  "ledger_entries",
  {
    id: serial().primaryKey().generatedAlwaysAsIdentity(),
    companyId: companyId(),
    /** Names the audit entry, which says who made it. */
    revision: integer().notNull(),
    kind: text().$type<EntryKind>().notNull(),
    /** The day of the document or the payment. */
    bookedOn: date().notNull(),
    /** The last day of the supply that the invoice is for. */
    suppliedOn: date(),
    /** The number of the document; for a payment, that of its invoice. */
    voucher: text().notNull(),
    /** Of the postings' `original`, with what one euro bought as the invoice has it. */
    currency: text().notNull(),
    exchangeRate: numeric({ mode: "number" }),
    clientId: uuid().references(() => clients.id),
    /** As the invoice names them, whatever becomes of the client: § 18a UStG reports by VAT ID. */
    partnerCountry: text(),
    partnerVatId: text(),
    /** The open item. Its corrections and payments all name it. Both are gone once their import is taken back. */
    invoiceId: uuid(),
    correctionId: uuid(),
    paymentId: uuid()
      .unique()
      .references(() => payments.id),
    /** These three may since have been deleted, which reversed their entries. */
    transactionId: uuid(),
    billId: uuid(),
    vendorId: uuid(),
    /** The manual entry, payroll, opening, founding or asset, as its kind says. It too may be gone. */
    sourceId: uuid(),
    /** Whose balance a posting to `bank` or `cash` is. */
    bankAccountId: uuid(),
    /** Who the other party of a transaction or a bill is. */
    party: text(),
    /** Set where a day of it fell in a closed month, and was moved to this one: the first that was open. */
    notBefore: date(),
    reversesId: serial()
      .unique()
      .references((): AnyPgColumn => ledgerEntries.id),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.companyId, table.bookedOn),
    index().on(table.companyId, table.revision),
    index().on(table.clientId),
    index().on(table.invoiceId),
    index().on(table.correctionId),
    index().on(table.transactionId).where(sql`transaction_id is not null`),
    index().on(table.billId).where(sql`bill_id is not null`),
    index().on(table.sourceId).where(sql`source_id is not null`),
    ...appendOnlyCompanyRows(),
  ],
);

/**
 * An entry's postings add up to nothing. They hold for either method of VAT and of profit, so each has a day per view,
 * or none where it does not count. A view is the sum of the postings whose day falls in the period, by tax case,
 * rate and part: sales and their tax are the credits. Tax that the buyer owes is there twice, as output and input.
 */
export const postings = pgTable(
  "postings",
  {
    id: serial().primaryKey().generatedAlwaysAsIdentity(),
    companyId: companyId(),
    entryId: serial()
      .notNull()
      .references(() => ledgerEntries.id),
    account: text().$type<Account>().notNull(),
    /** An account that the company has added, which counts as `account` does. */
    ownAccountId: uuid(),
    /** Euro cents. A debit is positive. */
    amount: cents().notNull(),
    /** The same in the entry's currency. */
    original: cents().notNull(),
    taxCase: text().$type<Treatment | PurchaseCase>(),
    rate: smallint().$type<VatRate>(),
    part: text({ enum: ["net", "tax"] }),
    /** For VAT on agreed amounts (§ 16 UStG). */
    sollOn: date(),
    /** For VAT on received amounts (§ 20 UStG). */
    istOn: date(),
    /** For profit by cash (§ 11 EStG). Profit by invoice reads the accounts, by the entry's day. */
    cashOn: date(),
  },
  (table) => [
    // With the company, or a planner without statistics would read all of its postings for each entry.
    index().on(table.entryId, table.companyId),
    index().on(table.companyId, table.sollOn),
    index().on(table.companyId, table.istOn).where(sql`ist_on is not null`),
    index().on(table.companyId, table.cashOn).where(sql`cash_on is not null`),
    index("postings_of_founders")
      .on(table.companyId, table.account)
      .where(sql`account in ('private', 'shareCapital', 'foundingCosts')`),
    index("postings_of_wages")
      .on(table.companyId)
      .where(
        sql`account in ('salaries', 'directorsPay', 'wageTax', 'socialSecurity', 'wagesOwed', 'wageTaxOwed', 'socialSecurityOwed')`,
      ),
    index("postings_of_equipment").on(table.companyId).where(sql`account in ('equipment', 'smallEquipment')`),
    check("postings_tax_whole", sql`num_nulls(tax_case, rate, part) in (0, 3)`),
    check("postings_taxed_by_case", sql`tax_case is not null or num_nulls(soll_on, ist_on) = 2`),
    ...appendOnlyCompanyRows(),
  ],
);

export type LedgerEntry = typeof ledgerEntries.$inferSelect;
export type Posting = typeof postings.$inferSelect;
