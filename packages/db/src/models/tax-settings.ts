import { date, integer, jsonb, pgTable, smallint, text } from "drizzle-orm/pg-core";
import { id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

export const charts = ["skr03", "skr04"] as const;
export type Chart = (typeof charts)[number];

/** What the tax office has settled for one calendar year. */
export interface VatTerms {
  /** On agreed amounts (§ 16 UStG) or on received ones (§ 20). */
  method: "soll" | "ist";
  /** `none`: released from advance returns (§ 18(2) sentence 3 UStG). */
  frequency: "monthly" | "quarterly" | "none";
  /** Dauerfristverlängerung (§ 46 UStDV) */
  hasExtension: boolean;
  /** Sondervorauszahlung in cents (§ 47 UStDV). It belongs to its year alone. */
  specialPayment: number;
}

export const taxSettings = pgTable(
  "tax_settings",
  {
    id: id(),
    companyId: companyId().unique(),
    /** By the year from which each holds, so that a change leaves earlier returns as they were. */
    vatTerms: jsonb().$type<Record<string, Partial<VatTerms>>>().notNull().default({}),
    /** No return is due for the time before it. */
    startsOn: date(),
    /** Where no deed or registration here says it. */
    foundedIn: smallint(),
    /** The municipality's Hebesatz, in percent. */
    tradeTaxRate: smallint(),
    /** From 1 to 12. */
    fiscalYearStart: smallint().notNull().default(1),
    chart: text({ enum: charts }).notNull().default("skr03"),
    /** Beraternummer and Mandantennummer */
    datevAdvisor: integer(),
    datevClient: integer(),
  },
  () => [companyRows()],
);

export type TaxSettingsRow = typeof taxSettings.$inferSelect;
