import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { companyId } from "./companies";
import { companyRows } from "./policies";

/** Outside the trail, so that no number is given twice, even after its record is deleted. */
export const counters = pgTable(
  "counters",
  {
    companyId: companyId(),
    name: text({ enum: ["transaction", "receipt", "bill", "vendor", "rule", "asset", "entry"] }).notNull(),
    last: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.companyId, table.name] }), companyRows()],
);
