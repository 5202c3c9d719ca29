import { boolean, date, integer, jsonb, pgTable, text, unique } from "drizzle-orm/pg-core";
import { cents, id } from "./columns";
import { companyId } from "./companies";
import type { Account } from "./ledger";
import type { Part } from "./parts";
import { companyRows } from "./policies";

export interface ManualLine extends Pick<Part, "own" | "smallBusiness"> {
  account: Account;
  /** Euro cents, with any VAT that `vat` includes. A debit is positive. */
  amount: number;
  /** Absent where the line counts in no VAT return. */
  vat?: Part["vat"];
}

/** What a person books by hand. It is never edited, only reversed. */
export const manualEntries = pgTable(
  "manual_entries",
  {
    id: id(),
    companyId: companyId(),
    number: integer().notNull(),
    bookedOn: date().notNull(),
    text: text().notNull(),
    lines: jsonb().$type<ManualLine[]>().notNull(),
    isReversed: boolean().notNull().default(false),
  },
  ({ companyId, number }) => [unique().on(companyId, number), companyRows()],
);

/** A month's totals, as the payroll office gives them. The first three amounts equal the last three. */
export const payrolls = pgTable(
  "payrolls",
  {
    id: id(),
    companyId: companyId(),
    /** Its first day. */
    month: date().notNull(),
    grossWages: cents().notNull(),
    directorsPay: cents().notNull(),
    employerShare: cents().notNull(),
    wageTax: cents().notNull(),
    socialSecurity: cents().notNull(),
    netPay: cents().notNull(),
  },
  ({ companyId, month }) => [unique().on(companyId, month), companyRows()],
);

export type ManualEntry = typeof manualEntries.$inferSelect;
export type Payroll = typeof payrolls.$inferSelect;
