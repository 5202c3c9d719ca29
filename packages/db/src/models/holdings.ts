import { index, jsonb, pgTable, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import { flowRecords } from "./flows";
import { companyRows } from "./policies";

/** The incorporation that a row is about. Item ids mean something only within it. */
const recordId = () =>
  uuid()
    .notNull()
    .references(() => flowRecords.id);

/** People and entities behind a shareholder whom the incorporation does not name. */
export const holders = pgTable(
  "holders",
  {
    id: id(),
    companyId: companyId(),
    recordId: recordId(),
    kind: text({ enum: ["person", "entity"] }).notNull(),
    details: jsonb().$type<Record<string, unknown>>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.recordId), companyRows()],
);

/** Who holds how much of an entity. Each side is the id of a holder, or of an item of the incorporation. */
export const holdings = pgTable(
  "holdings",
  {
    id: id(),
    companyId: companyId(),
    recordId: recordId(),
    entity: text().notNull(),
    /** Or `dispersed` or `untraceable`, for a stake that is nobody's by name. */
    holder: text().notNull(),
    /** An exact fraction, such as `1/3`. */
    stake: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [uniqueIndex().on(table.recordId, table.entity, table.holder), companyRows()],
);

export type Holder = typeof holders.$inferSelect;
export type Holding = typeof holdings.$inferSelect;
