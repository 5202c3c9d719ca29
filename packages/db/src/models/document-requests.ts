import { date, integer, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";
import { submissions } from "./submissions";

/** What a tax advisor has asked a client for. Which receipts have come in is read from the transactions. */
export const documentRequests = pgTable(
  "document_requests",
  {
    id: id(),
    companyId: companyId(),
    number: integer().notNull(),
    submissionId: uuid()
      .notNull()
      .unique()
      .references(() => submissions.id),
    requestedBy: uuid().notNull(),
    dueOn: date().notNull(),
    message: text(),
    /** Those that lacked a receipt. They may have been deleted since. */
    transactionIds: uuid().array().notNull(),
    /** Documents that belong to no transaction, in the advisor's words. */
    others: text().array().notNull(),
    /** When the client said that the `others` are handed in. */
    handedInOn: date(),
    createdAt: createdAt(),
  },
  (table) => [unique().on(table.companyId, table.number), companyRows()],
);

export type DocumentRequest = typeof documentRequests.$inferSelect;
