import { sql } from "drizzle-orm";
import { integer, jsonb, pgTable, text, uniqueIndex } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

/** A company's answers to one flow. How far it has come is computed from them and never stored. */
export const flowRecords = pgTable(
  "flow_records",
  {
    id: id(),
    companyId: companyId(),
    flow: text().notNull(),
    stage: text({ enum: ["draft", "submitted", "abandoned"] })
      .notNull()
      .default("draft"),
    /** `{ section: { field: value } }`, and for a list `{ section: { itemId: { field: value } } }`. */
    answers: jsonb().$type<Record<string, Record<string, unknown>>>().notNull(),
    /** The answers that it started with, from what was known already. */
    carried: jsonb(),
    /** Item ids are never reused, so an old card or link cannot reach another person. */
    lastItemId: integer().notNull().default(0),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex("flow_records_current").on(table.companyId, table.flow).where(sql`stage <> 'abandoned'`),
    companyRows(),
  ],
);

export type FlowRecord = typeof flowRecords.$inferSelect;
