import { sql } from "drizzle-orm";
import { date, index, integer, numeric, pgTable, smallint, text, unique, uuid } from "drizzle-orm/pg-core";
import { cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { invoices } from "./invoices";
import { companyRows } from "./policies";

/** What was decided about an asset. What it cost and what it is worth follow from the ledger. */
export const assets = pgTable(
  "assets",
  {
    id: id(),
    companyId: companyId(),
    number: integer().notNull(),
    name: text().notNull(),
    /** Bought in these books, put in from private property, or brought forward from earlier books. */
    origin: text({ enum: ["purchase", "private", "earlier"] }).notNull(),
    method: text({ enum: ["linear", "lowValue", "pool", "firstYear"] }).notNull(),
    /** The useful life, for `linear`. */
    years: smallint(),
    /** Equal pieces. The low-value limits are for one. */
    quantity: integer().notNull().default(1),
    /** In percent. Only this share of it is in the books. */
    businessShare: numeric({ mode: "number" }).notNull().default(100),
    /** Null where it is the day of its purchase. */
    acquiredOn: date(),
    /** Of the business share, where it has no purchase. */
    cost: cents(),
    /** For `earlier`: the day on which these books began, and what earlier books say it was worth then. */
    broughtOn: date(),
    broughtValue: cents(),
    disposedOn: date(),
    disposal: text({ enum: ["sold", "scrapped", "lost", "withdrawn"] }),
    /** Net: what it was worth when it was withdrawn, or its share of the invoice that sold it. */
    disposalValue: cents(),
    /** The VAT that its withdrawal bears. */
    disposalRate: smallint().$type<7 | 19>(),
    saleInvoiceId: uuid().references(() => invoices.id),
    /** It may since have been deleted. */
    saleTransactionId: uuid(),
    /** The day of the next depreciation, if any is left. It is not captured. */
    nextOn: date(),
    createdAt: createdAt(),
  },
  (table) => [
    unique().on(table.companyId, table.number),
    index().on(table.nextOn).where(sql`next_on is not null`),
    index().on(table.saleInvoiceId).where(sql`sale_invoice_id is not null`),
    companyRows(),
  ],
);

/** An asset's claim on what a transaction or a bill has posted to one account. */
export const assetPurchases = pgTable(
  "asset_purchases",
  {
    id: id(),
    companyId: companyId(),
    assetId: uuid()
      .notNull()
      .references(() => assets.id),
    /** The transaction or the bill. While that is deleted or counts as something else, the claim is worth nothing. */
    purchaseId: uuid().notNull(),
    account: text({ enum: ["equipment", "smallEquipment"] }).notNull(),
    /** Before any cash discount. Null for all that other assets leave. */
    cost: cents(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.assetId), index().on(table.companyId, table.purchaseId), companyRows()],
);

export type Asset = typeof assets.$inferSelect;
export type AssetPurchase = typeof assetPurchases.$inferSelect;
