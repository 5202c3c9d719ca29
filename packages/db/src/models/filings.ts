import { sql } from "drizzle-orm";
import { check, date, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, id } from "./columns";
import { companyId } from "./companies";
import { files } from "./files";
import { companyRows } from "./policies";
import { submissions } from "./submissions";

/** Who takes it to the office: the founder, the operator's staff, or a job through ELSTER. */
export const filingWays = ["self", "desk", "elster"] as const;

/**
 * `ready`: a person has yet to hand it in. The four after it are ELSTER's.
 * `withdrawn`: it is not to be handed in any more. Where a flow is behind it, the flow's stage says that instead.
 */
export const filingStates = [
  "ready",
  "queued",
  "sending",
  "rejected",
  "uncertain",
  "filed",
  "withdrawn",
] as const;

export interface FilingError {
  /** The answer that it is about, where that is known. */
  path?: string;
  /** What that answer was at the time, in German. */
  answer?: string;
  message: string;
}

/** What became of a submission that goes to an office. Submit makes the row. */
export const filings = pgTable(
  "filings",
  {
    id: id(),
    companyId: companyId(),
    submissionId: uuid()
      .notNull()
      .unique()
      .references(() => submissions.id),
    /** The submission's kind. */
    kind: text().notNull(),
    goesTo: text({ enum: ["taxOffice", "tradeOffice"] }).notNull(),
    way: text({ enum: filingWays }).notNull(),
    state: text({ enum: filingStates }).notNull(),
    handedInOn: date(),
    /** The Transferticket, or what the office's receipt says. */
    proof: text(),
    /** On whose word it is filed. Only they can correct that. */
    recordedBy: text({ enum: filingWays }),
    /** As the tax office has assigned it. */
    taxNumber: text(),
    attempts: integer().notNull().default(0),
    cause: text(),
    errors: jsonb().$type<FilingError[]>(),
    protocolFileId: uuid().references(() => files.id),
    updatedAt: createdAt(),
  },
  (table) => [
    index().on(table.companyId, table.kind),
    check(
      "filed_with_proof",
      sql`num_nonnulls(handed_in_on, proof, recorded_by) = 3 * (state = 'filed')::int`,
    ),
    companyRows(),
  ],
);

export type Filing = typeof filings.$inferSelect;
