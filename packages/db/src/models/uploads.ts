import { type AnyPgColumn, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { bytea, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";

/** A file that a person has dropped, on its way to becoming a receipt or the preview of an import. Not in the trail. */
export const uploads = pgTable(
  "uploads",
  {
    id: id(),
    companyId: companyId(),
    userId: uuid(),
    /** The archive that it came in. */
    archiveId: uuid().references((): AnyPgColumn => uploads.id, { onDelete: "cascade" }),
    name: text().notNull(),
    /** Gone once they are kept elsewhere, or cannot be read. */
    bytes: bytea(),
    state: text({ enum: ["waiting", "reading", "read", "failed"] })
      .notNull()
      .default("waiting"),
    percent: integer().notNull().default(0),
    kind: text({ enum: ["archive", "statement", "receipt"] }),
    /** Why it failed. */
    problem: jsonb().$type<{ de: string; en: string }>(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.companyId, table.createdAt), index().on(table.archiveId), companyRows()],
);

export type Upload = typeof uploads.$inferSelect;
