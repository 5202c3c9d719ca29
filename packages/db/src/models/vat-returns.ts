import { boolean, date, index, jsonb, pgTable, uuid } from "drizzle-orm/pg-core";
import { cents, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";
import { submissions } from "./submissions";

/** The figures of a submitted VAT return. Only Submit adds one, and none ever changes: its filing says what became of it. */
export const vatReturns = pgTable(
  "vat_returns",
  {
    id: id(),
    companyId: companyId(),
    submissionId: uuid()
      .notNull()
      .unique()
      .references(() => submissions.id),
    startsOn: date().notNull(),
    endsOn: date().notNull(),
    kennzahlen: jsonb().$type<Record<string, number>>().notNull(),
    /** Kz 83. A refund is negative. */
    payable: cents().notNull(),
    /** Kz 10 */
    isCorrection: boolean().notNull(),
  },
  (table) => [index().on(table.companyId, table.startsOn), companyRows()],
);

export type VatReturnRow = typeof vatReturns.$inferSelect;
