import { type AnyPgColumn, boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { bytea, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

type Words = { de: string; en: string };

export const uploadPlaces = ["bank", "receipts", "bills", "invoices", "expenses", "chat"] as const;

/**
 * A file that a person has dropped, on its way to becoming a receipt or the preview of an import. It is not in the
 * trail and holds nothing back, so the records that it names may be gone.
 */
export const uploads = pgTable(
  "uploads",
  {
    id: id(),
    companyId: companyId(),
    userId: uuid().notNull(),
    /** The archive that it came in. */
    archiveId: uuid().references((): AnyPgColumn => uploads.id, { onDelete: "cascade" }),
    name: text().notNull(),
    size: integer().notNull(),
    /** Gone once they are kept elsewhere, or cannot be read. */
    bytes: bytea(),
    place: text({ enum: uploadPlaces }).notNull(),
    /** The chat that it was dropped into, and that chat's last event at the time. */
    conversationId: uuid(),
    afterSeq: integer(),
    /** The transaction that it is the receipt for. */
    transactionId: uuid(),
    state: text({ enum: ["waiting", "reading", "read", "failed"] })
      .notNull()
      .default("waiting"),
    percent: integer().notNull().default(0),
    kind: text({ enum: ["archive", "statement", "document"] }),
    receiptId: uuid(),
    /** That receipt was there already. */
    isRepeat: boolean().notNull().default(false),
    importId: uuid(),
    /** It went to the preview of invoices that were issued elsewhere. */
    isOwnInvoice: boolean().notNull().default(false),
    /** Why it failed, or why a receipt was not linked or made a bill. */
    problem: jsonb().$type<Words>(),
    /** The trace of its run: what read it, how often that began, and how long it took the last time. */
    readBy: text(),
    attempts: integer().notNull().default(0),
    milliseconds: integer(),
    isDismissed: boolean().notNull().default(false),
    /** The model of its chat has heard what became of it. */
    isTold: boolean().notNull().default(false),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.companyId, table.createdAt), index().on(table.archiveId), companyRows()],
);

export type Upload = typeof uploads.$inferSelect;
