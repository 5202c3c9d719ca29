import { sql } from "drizzle-orm";
import {
  bigint,
  date,
  index,
  integer,
  jsonb,
  pgPolicy,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { bytea, bytewiseText, createdAt, id } from "./columns";
import { companyId } from "./companies";
import { files } from "./files";
import { appRole, atDesk, companyRows, deskReads, deskRows, inCompany } from "./policies";
import { staff } from "./staff";
import { submissions } from "./submissions";

/** `returned`: with the founder to change and submit again. The last three are closed. */
export const caseStates = ["open", "returned", "completed", "withdrawn", "declined"] as const;
export const turns = ["staff", "founder", "outside"] as const;

/** By milestone, what staff recorded on passing it. */
export type Passed = Record<string, Record<string, unknown>>;

/** A subject that was handed to staff. It stays one case however often it is submitted. */
export const cases = pgTable(
  "cases",
  {
    id: id(),
    companyId: companyId(),
    kind: text().notNull(),
    subject: text().notNull(),
    /** The latest one. */
    submissionId: uuid()
      .notNull()
      .references(() => submissions.id),
    reference: text().notNull(),
    title: text().notNull(),
    sender: jsonb().$type<{ name: string; email: string }>().notNull(),
    /** The submission's, unless staff have changed it. An office has no address. */
    recipient: jsonb().$type<{ name: string; email?: string }>().notNull(),
    state: text({ enum: caseStates }).notNull(),
    /** The latest one passed. */
    milestone: text(),
    passed: jsonb().$type<Passed>().notNull().default({}),
    /** What staff told the founder on sending it back or closing it. */
    message: text(),
    /** Null once it is closed. */
    turn: text({ enum: turns }),
    waitingSince: createdAt(),
    /** From this day it is the staff's turn, whoever it waits for. After it, the case is overdue. */
    followUpOn: date(),
    assigneeId: uuid().references(() => staff.userId, { onDelete: "set null" }),
    /** Raised by every change. A change names the version that its page showed. */
    version: integer().notNull().default(1),
    /** Kept by a trigger: the folded words that it is found by, each after a space. */
    searchWords: text().notNull().default(""),
    createdAt: createdAt(),
  },
  (table) => {
    const { companyId, kind, subject, state, milestone, turn, followUpOn, assigneeId } = table;
    const inOrder = [turn, table.waitingSince, table.id] as const;
    // The columns after the order let an index apply the queue's other filters without reading the table.
    return [
      unique().on(companyId, kind, subject),
      index("cases_by_turn").on(...inOrder, followUpOn),
      index("cases_by_assignee").on(assigneeId, ...inOrder, followUpOn, state, milestone, kind),
      index("cases_by_milestone").on(milestone, ...inOrder, followUpOn, state, assigneeId, kind),
      index("cases_by_state").on(state, ...inOrder, followUpOn, assigneeId, kind),
      index("cases_by_kind").on(kind, ...inOrder, followUpOn),
      index("cases_by_follow_up").on(turn, followUpOn, assigneeId, state, milestone, kind),
      companyRows(),
      deskRows(),
    ];
  },
);

/**
 * Each case's `searchWords`, a row apiece, kept by a trigger. Under row-level security only plain comparisons
 * may use an index, which rules out LIKE and full-text search.
 */
export const caseWords = pgTable(
  "case_words",
  { word: bytewiseText().notNull(), caseId: uuid().notNull(), companyId: uuid().notNull() },
  (table) => [primaryKey({ columns: [table.word, table.caseId] }), index().on(table.companyId), deskReads()],
);

/** The founder sees these. */
export const publicCaseEvents = [
  "submitted",
  "advanced",
  "takenBack",
  "returned",
  "replied",
  "reopened",
  "refrozen",
  "redirected",
  "withdrawn",
  "declined",
] as const;
const internalCaseEvents = [
  "noted",
  "uploaded",
  "uploadRemoved",
  "assigned",
  "followUpSet",
  "resent",
  "reviewApproved",
  "reviewDeclined",
  "viewed",
] as const;

const caseId = () =>
  uuid()
    .notNull()
    .references(() => cases.id);

/** A case's timeline, and the record of who looked at it. Rows are only added. */
export const caseEvents = pgTable(
  "case_events",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    companyId: companyId(),
    caseId: caseId(),
    kind: text({ enum: [...publicCaseEvents, ...internalCaseEvents] }).notNull(),
    /** Null for what the founder did. */
    staffId: uuid(),
    detail: jsonb().$type<CaseEventDetail>().notNull().default({}),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.caseId, table.kind, table.id),
    index().on(table.companyId),
    deskReads(),
    pgPolicy("company_reads", {
      to: appRole,
      for: "select",
      using: sql`${inCompany} and kind in (${sql.raw(publicCaseEvents.map((kind) => `'${kind}'`).join(", "))})`,
    }),
    pgPolicy("appends", { to: appRole, for: "insert", withCheck: sql`${inCompany} or ${atDesk}` }),
  ],
);

export interface CaseEventDetail {
  milestone?: string;
  /** Someone's own words, or the name of a file or recipient. */
  text?: string;
  assigneeId?: string | null;
  day?: string | null;
}

/** What staff hand to the founder. Apart from `files`, so that one put on the wrong case can be deleted. */
export const caseUploads = pgTable(
  "case_uploads",
  {
    id: id(),
    companyId: companyId(),
    caseId: caseId(),
    fileName: text().notNull(),
    bytes: bytea().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.caseId),
    index().on(table.companyId),
    pgPolicy("company_reads", { to: appRole, for: "select", using: inCompany }),
    deskRows(),
  ],
);

/** `handed_over` is set by Submit, so staff see no submission that the preview did not say they would. */
export const handedSubmissions = deskReads(sql`handed_over`).link(submissions);

export const handedFiles = deskReads(
  sql`exists (select from submissions handed where handed.company_id = files.company_id
    and handed.files @> jsonb_build_array(jsonb_build_object('fileId', files.id)))`,
).link(files);

export type Case = typeof cases.$inferSelect;
export type CaseEvent = typeof caseEvents.$inferSelect;
