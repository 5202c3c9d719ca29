import { type AnyPgColumn, date, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { cents, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { appendOnlyCompanyRows } from "./policies";

export const paymentKinds = ["payment", "refund", "cashDiscount", "writeOff"] as const;

/**
 * What settles an invoice. A row is never changed: a second one with the opposite signs takes it back,
 * so sums need no filter.
 */
export const payments = pgTable(
  "payments",
  {
    id: id(),
    companyId: companyId(),
    /**
     * Never a credit or a cancellation: a refund belongs to the invoice that they correct.
     * The invoice is gone once its import is taken back, which reversed the payment.
     */
    invoiceId: uuid().notNull(),
    kind: text({ enum: paymentKinds }).notNull(),
    paidOn: date().notNull(),
    /** By how much it lowers what is open, in the invoice's currency. Negative for a refund. */
    amount: cents().notNull(),
    /** The money that came in, or went out if negative. Nothing for a cash discount or a write-off. */
    euros: cents().notNull(),
    /** An `offset` moves money from one invoice to another, and comes with its counterpart there. */
    method: text({ enum: ["transfer", "cash", "offset"] }),
    note: text(),
    reversesId: uuid()
      .unique()
      .references((): AnyPgColumn => payments.id),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.invoiceId),
    index().on(table.companyId, table.paidOn),
    ...appendOnlyCompanyRows(),
  ],
);

export type Payment = typeof payments.$inferSelect;
