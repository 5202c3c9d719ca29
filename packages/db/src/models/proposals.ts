import { sql } from "drizzle-orm";
import { index, integer, jsonb, pgPolicy, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { channels, gates } from "./audit";
import { createdAt, id, instant } from "./columns";
import { companyId, members } from "./companies";
import { users } from "./logins";
import { appRole, companyRows, currentUser, deskReads } from "./policies";

/** The inbox names all of its reader's companies, as any other transaction names one. Elsewhere this never holds. */
export const inInbox = sql`company_id = any(nullif(current_setting('prokura.inbox', true), '')::uuid[])`;

/** A gated call that waits for a person. It leaves `pending` once. */
export const proposals = pgTable(
  "proposals",
  {
    id: id(),
    companyId: companyId(),
    action: text().notNull(),
    input: jsonb().notNull(),
    gate: text({ enum: gates }).notNull(),
    /** What the person is shown, drawn when the call was made. */
    card: jsonb().notNull(),
    /** The company's revision at that time. */
    seen: integer().notNull(),
    requestedBy: uuid().notNull(),
    /** Who may decide it, fixed when it is made. */
    deciders: uuid().array().notNull(),
    /** Set where staff decide it instead. */
    caseId: uuid(),
    /** The first of a line of proposals, each replacing the last by a change or by going to review. */
    originId: uuid(),
    via: text({ enum: channels }).notNull(),
    conversationId: uuid(),
    status: text({ enum: ["pending", "done", "declined", "outdated", "failed", "replaced"] })
      .notNull()
      .default("pending"),
    decidedBy: uuid(),
    decidedAt: instant(),
    /** The decider's own words. */
    reason: text(),
    /** Why it is out of date or has failed. */
    problems: jsonb(),
    /** When its chat learnt how it ended. */
    toldAt: instant(),
    /** The audit entry of its effect. */
    revision: integer(),
    /** What its chat shows of that effect. */
    report: jsonb(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.companyId, table.status),
    index().on(table.conversationId),
    index().on(table.originId),
    index().on(table.caseId).where(sql`case_id is not null`),
    companyRows(),
    deskReads(sql`case_id is not null`),
    pgPolicy("inbox_proposals", {
      to: appRole,
      for: "select",
      using: sql`${inInbox} and (requested_by = ${currentUser} or ${currentUser} = any(deciders))`,
    }),
  ],
);

/** Whether a request can still be decided depends on who else belongs to its company. */
export const inboxMembers = pgPolicy("inbox_members", { to: appRole, for: "select", using: inInbox }).link(
  members,
);

/** A card goes on naming its people after they have left. */
export const namedOnCard = pgPolicy("named_on_card", {
  to: appRole,
  for: "select",
  using: sql`exists (select from proposals where requested_by = users.id or users.id = any(deciders))`,
}).link(users);

export type Proposal = typeof proposals.$inferSelect;
