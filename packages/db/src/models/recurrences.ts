import { sql } from "drizzle-orm";
import { date, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { clients } from "./clients";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import type { Terms } from "./paper";
import { companyRows } from "./policies";

/** A schedule that makes drafts. It never issues or sends one. */
export const recurrences = pgTable(
  "recurrences",
  {
    id: id(),
    companyId: companyId(),
    clientId: uuid()
      .notNull()
      .references(() => clients.id),
    /** Without any dates. */
    terms: jsonb().$type<Terms>().notNull(),
    every: text({ enum: ["week", "month", "quarter", "year"] }).notNull(),
    /** Whether a draft charges for the period that begins on its day, or for the one that has just ended. */
    billed: text({ enum: ["ahead", "afterwards"] }).notNull(),
    /** The first draft's day, from which all others are counted. */
    startsOn: date().notNull(),
    /** It may lie beyond the first month's end. Null for weeks. */
    dayOfMonth: integer(),
    /** No draft is made for a later day. */
    endsOn: date(),
    stoppedOn: date(),
    /** Null until the first draft is made. It is not captured, so undoing a draft does not bring it back. */
    nextOn: date(),
    /** Why the draft that is due could not be made. Not captured either. */
    obstacle: jsonb().$type<Record<"de" | "en", string>>(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.companyId),
    index().on(table.clientId),
    index("recurrences_running")
      .on(sql`coalesce(next_on, starts_on)`)
      .where(sql`stopped_on is null and (ends_on is null or coalesce(next_on, starts_on) <= ends_on)`),
    companyRows(),
  ],
);

export type Recurrence = typeof recurrences.$inferSelect;
