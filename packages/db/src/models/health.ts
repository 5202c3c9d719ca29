import { date, index, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { instant } from "./columns";
import { deskReads } from "./policies";
import { tallyWrites } from "./tally-policy";
import { traces } from "./traces";

/** Sums by topic, subject and measure, such as `kinds.guided.runs`. */
export type Figures = Record<string, Record<string, Record<string, number>>>;

/** They name nobody, and stay when a company is deleted: its turns did happen, and were paid for. */
export const healthDays = pgTable(
  "health_days",
  { day: date().primaryKey(), figures: jsonb().$type<Figures>().notNull() },
  () => [deskReads(), tallyWrites()],
);

const traceId = () =>
  uuid()
    .notNull()
    .references(() => traces.id, { onDelete: "cascade" });

/** A trace as staff see it. A policy cannot hide a column, so this is a copy without whose it was. */
export const traceReports = pgTable(
  "trace_reports",
  {
    traceId: traceId().primaryKey(),
    startedAt: instant().notNull(),
    mode: text({ enum: ["model", "guided"] }).notNull(),
    verdict: text().notNull(),
    facts: jsonb().notNull(),
    /** What it has added to its day, which is taken off again when the trace changes. */
    counted: jsonb().$type<Figures>().notNull(),
  },
  (table) => [
    index().on(table.startedAt, table.traceId),
    index().on(table.verdict, table.startedAt, table.traceId),
    index().on(table.mode, table.startedAt, table.traceId),
    deskReads(),
    tallyWrites(),
  ],
);

/** The actions that a report is found by. Under row-level security, no index serves a search in an array. */
export const traceActions = pgTable(
  "trace_actions",
  { traceId: traceId(), action: text().notNull(), startedAt: instant().notNull() },
  (table) => [
    primaryKey({ columns: [table.traceId, table.action] }),
    index().on(table.action, table.startedAt, table.traceId),
    deskReads(),
    tallyWrites(),
  ],
);
