import { date, index, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { bytea, id } from "./columns";
import { companyId } from "./companies";

// What the law says must outlive a deleted company. There is no policy, so the application sees none of it.

export const retainedSubmissions = pgTable(
  "retained_submissions",
  {
    id: id(),
    companyId: companyId(),
    /** The last day on which it has to exist. */
    keepUntil: date().notNull(),
    /** Its rows, as they stood. */
    submission: jsonb().notNull(),
    delivery: jsonb(),
  },
  (table) => [index().on(table.companyId)],
).enableRLS();

export const retainedFiles = pgTable(
  "retained_files",
  {
    id: id(),
    submissionId: uuid()
      .notNull()
      .references(() => retainedSubmissions.id, { onDelete: "cascade" }),
    fileName: text().notNull(),
    contentType: text().notNull(),
    bytes: bytea().notNull(),
  },
  (table) => [index().on(table.submissionId)],
).enableRLS();

/** A row of the books with what belongs to it, and its file if it is one. */
export const retainedBooks = pgTable(
  "retained_books",
  {
    id: id(),
    companyId: companyId(),
    keepUntil: date().notNull(),
    /** The table that `row` stood in. */
    source: text({
      enum: [
        "invoices",
        "invoice_files",
        "receipts",
        "bills",
        "import_files",
        "transactions",
        "ledger_entries",
        "assets",
        "foundings",
        "openings",
        "payrolls",
      ],
    }).notNull(),
    row: jsonb().notNull(),
    bytes: bytea(),
  },
  (table) => [index().on(table.companyId, table.keepUntil)],
).enableRLS();
