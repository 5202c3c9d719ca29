import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  pgPolicy,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import { appendOnlyCompanyRows, appRole, currentCompany, currentUser } from "./policies";
import { tallyRows } from "./tally-policy";

/** One row per request to the model: figures only, never its words. */
export const modelCalls = pgTable(
  "model_calls",
  {
    id: id(),
    companyId: companyId(),
    /** Null where a background job made it. */
    userId: uuid(),
    conversationId: uuid(),
    traceId: uuid(),
    /** The narrow job that made it. Null for a reply in a turn. */
    job: text(),
    model: text().notNull(),
    /** The API's stop reason, or `aborted` or `failed`, whose output tokens are an estimate. */
    ending: text().notNull(),
    inputTokens: integer().notNull(),
    cacheReadTokens: integer().notNull(),
    cacheWriteTokens: integer().notNull(),
    outputTokens: integer().notNull(),
    microDollars: integer().notNull(),
    milliseconds: integer().notNull(),
    createdAt: createdAt(),
    /** Whether its day's figures include it. */
    tallied: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.companyId, table.createdAt),
    index().on(table.traceId),
    index("model_calls_untallied").on(table.createdAt).where(sql`not tallied`),
    ...appendOnlyCompanyRows(),
    ...tallyRows(),
  ],
);

/** Running totals across companies, so that checking a limit reads two rows and nobody else's calls. */
export const modelSpend = pgTable(
  "model_spend",
  {
    day: date().notNull(),
    /** A user's id, a company's for its background jobs, or `everyone`. */
    spender: text().notNull(),
    microDollars: bigint({ mode: "number" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.day, table.spender] }),
    pgPolicy("own_and_total", {
      to: appRole,
      using: sql`spender in ('everyone', coalesce(${currentUser}, ${currentCompany})::text)`,
    }),
  ],
);

export type ModelCall = typeof modelCalls.$inferSelect;
