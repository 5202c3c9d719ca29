import { boolean, date, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { id } from "./columns";
import { companyId } from "./companies";
import { files } from "./files";
import { companyRows } from "./policies";

/** What a company's invoices say beyond its details. */
export const billingSettings = pgTable(
  "billing_settings",
  {
    id: id(),
    companyId: companyId().unique(),
    /** § 19 UStG. Null until the company has said: no invoice is issued on a guess. */
    smallBusiness: boolean(),
    /** The owner's full name, or a company's directors (§ 35a GmbHG). */
    representatives: text(),
    seat: text(),
    contactName: text(),
    iban: text(),
    bic: text(),
    accountHolder: text(),
    paymentDays: integer(),
    footer: text(),
    logoFileId: uuid().references(() => files.id),
    /** One number of the series, as it is to look: the next one, unless later ones have been issued. */
    nextNumber: text(),
    /** The day on which it was entered, which tells a year or a month in it from its running part. */
    nextNumberOn: date(),
    /** The company's own entries for § 247 BGB: percent by the day from which it applies. */
    baseRates: jsonb().$type<Record<string, number>>().notNull().default({}),
  },
  () => [companyRows()],
);

export type BillingSettings = typeof billingSettings.$inferSelect;
