import { index, pgTable } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

/** The batch by which imported transactions are taken back. */
export const imports = pgTable(
  "imports",
  { id: id(), companyId: companyId(), createdAt: createdAt() },
  (table) => [index().on(table.companyId, table.createdAt), companyRows()],
);

export type Import = typeof imports.$inferSelect;
