import { sql } from "drizzle-orm";
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgPolicy,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { createdAt, id, instant } from "./columns";
import { companyId } from "./companies";
import { appRole, companyRows, currentUser, deskReads } from "./policies";
import { inInbox, proposals } from "./proposals";

export interface SubmittedFile {
  kind: string;
  fileName: string;
  fileId: string;
}

/** A draft until a person presses Submit; from then on the database refuses to change it. */
export const submissions = pgTable(
  "submissions",
  {
    id: id(),
    companyId: companyId(),
    kind: text().notNull(),
    /** What it is about, within its kind. A subject has one draft at a time. */
    subject: text().notNull(),
    input: jsonb().notNull(),
    /** In whose inbox the draft waits. */
    preparedBy: uuid(),
    snapshot: jsonb(),
    hash: text(),
    files: jsonb().$type<SubmittedFile[]>(),
    reference: text(),
    /** To the operator's staff, as a case. */
    handedOver: boolean().notNull().default(false),
    /** Staff check it and send it on, so Submit sent nothing. */
    heldForStaff: boolean().notNull().default(false),
    submittedBy: uuid(),
    submittedAt: instant(),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex("submissions_draft")
      .on(table.companyId, table.kind, table.subject)
      .where(sql`submitted_at is null`),
    index().on(table.companyId, table.kind, table.subject),
    index().on(table.companyId, table.submittedAt),
    companyRows(),
    pgPolicy("inbox_drafts", {
      to: appRole,
      for: "select",
      using: sql`${inInbox} and prepared_by = ${currentUser} and submitted_at is null`,
    }),
  ],
);

/** In both languages. The recipient's own decides when it is sent. */
type Words = Record<"de" | "en", string>;

/** The outbox: a submission, or to one of our users a notice about a review or a letter. Stored before anything is sent. */
export const deliveries = pgTable(
  "deliveries",
  {
    id: id(),
    companyId: companyId(),
    submissionId: uuid()
      .unique()
      .references(() => submissions.id),
    proposalId: uuid().references(() => proposals.id, { onDelete: "cascade" }),
    recipientId: uuid(),
    /** What a letter is about. A person gets one per topic, ever. */
    topic: text(),
    /** The case that it belongs to, if any. */
    caseId: uuid(),
    /** Where staff sent a submission instead of to the recipient that it names. */
    redirectedTo: jsonb().$type<{ name: string; email: string }>(),
    state: text({ enum: ["queued", "sending", "sent", "failed", "uncertain", "not_sent"] }).notNull(),
    attempts: integer().notNull().default(0),
    cause: text(),
    /** When a person recorded that a business's own mail reached its recipient without us. */
    byHandAt: instant(),
    updatedAt: createdAt(),
  },
  (table) => [
    unique().on(table.proposalId, table.recipientId),
    index().on(table.companyId, table.recipientId, table.updatedAt),
    unique().on(table.companyId, table.topic, table.recipientId),
    index("deliveries_unsent")
      .on(table.updatedAt, table.id)
      .where(sql`state <> 'sent' and cause is distinct from 'obsolete'`),
    check("one_kind", sql`num_nonnulls(submission_id, proposal_id, topic) = 1`),
    companyRows(),
    deskReads(),
  ],
);

/** A letter's words, apart from its delivery, which staff see whoever it is for. */
export const letters = pgTable(
  "letters",
  {
    deliveryId: uuid()
      .primaryKey()
      .references(() => deliveries.id, { onDelete: "cascade" }),
    companyId: companyId(),
    subject: jsonb().$type<Words>().notNull(),
    text: jsonb().$type<Words>().notNull(),
  },
  (table) => [
    index().on(table.companyId),
    companyRows(),
    deskReads(sql`exists (select from deliveries where id = delivery_id and case_id is not null)`),
  ],
);

export type Letter = Pick<typeof letters.$inferSelect, "subject" | "text">;
export type SubmissionRow = typeof submissions.$inferSelect;
export type Delivery = typeof deliveries.$inferSelect;
