import { sql } from "drizzle-orm";
import { check, date, integer, pgTable, text, unique } from "drizzle-orm/pg-core";
import { id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

/** Triggers refuse whatever would change a figure up to the last of these months. Reopening one deletes its row. */
export const closedMonths = pgTable(
  "closed_months",
  {
    id: id(),
    companyId: companyId(),
    /** Its first day. */
    month: date().notNull(),
    /** Which of a posting's VAT days is locked. The other one is in no return. */
    vatMethod: text({ enum: ["soll", "ist"] }).notNull(),
    /** Names the audit entry, which says who closed it, and when. */
    revision: integer().notNull(),
  },
  (table) => [
    unique().on(table.companyId, table.month),
    check("closed_months_first_day", sql`extract(day from month) = 1`),
    companyRows(),
  ],
);

export type ClosedMonth = typeof closedMonths.$inferSelect;
