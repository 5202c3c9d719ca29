import { sql } from "drizzle-orm";
import {
  bigint,
  index,
  integer,
  jsonb,
  pgPolicy,
  pgTable,
  primaryKey,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { createdAt, id, instant } from "./columns";
import { companyId, members } from "./companies";
import { appRole, atDesk, companyRows, currentUser, deskReads, inCompany } from "./policies";

/** One person's chat in one company. Not even a fellow member sees it. */
export const conversations = pgTable(
  "conversations",
  {
    id: id(),
    companyId: companyId(),
    userId: uuid().notNull(),
    locale: text({ enum: ["de", "en"] })
      .notNull()
      .default("de"),
    /** The number of its latest event. */
    lastSeq: integer().notNull().default(0),
    /** Where guided mode was asked to go, and what was skipped. */
    focus: jsonb().notNull().default({}),
    /** When the person last sent something. */
    spokeAt: instant(),
    /** Set while the model is at work. Only the holder of this id may write for it. */
    runId: uuid(),
    leaseEndsAt: instant(),
    /** The latest turn. */
    traceId: uuid(),
    /** After an outage, typed messages go to guided mode until then. */
    guidedUntil: instant(),
    /** Proposals by the model whose outcome it has not been told yet. */
    awaited: uuid().array().notNull().default([]),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.companyId, table.userId, table.createdAt),
    companyRows(),
    pgPolicy("own_conversations", { as: "restrictive", to: appRole, using: sql`user_id = ${currentUser}` }),
  ],
);

const conversationId = () =>
  uuid()
    .notNull()
    .references(() => conversations.id);

const isOwn = sql`exists (select from conversations own where own.id = conversation_id)`;

/** `orAtDesk` only lifts the restriction. What staff may then do is for a permissive policy to say. */
const inOwnConversation = ({ orAtDesk = false } = {}) =>
  pgPolicy("in_own_conversation", {
    as: "restrictive",
    to: appRole,
    using: orAtDesk ? sql`${atDesk} or ${isOwn}` : isOwn,
  });

/** A conversation that its person lets staff read. Withdrawing deletes the row, and so does leaving the company. */
export const conversationShares = pgTable(
  "conversation_shares",
  {
    conversationId: conversationId().primaryKey(),
    companyId: companyId(),
    memberId: uuid()
      .notNull()
      .references(() => members.id, { onDelete: "cascade" }),
    /** Copied, so that staff need no way into the tables of people and companies. */
    sender: jsonb().$type<{ name: string; email: string; company: string | null }>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.createdAt, table.conversationId),
    index().on(table.memberId),
    index().on(table.companyId),
    companyRows(),
    deskReads(),
    inOwnConversation({ orAtDesk: true }),
  ],
);

const isShared = sql`exists (select from conversation_shares shared
  where shared.conversation_id = conversation_looks.conversation_id)`;

/** Each time that staff read a shared conversation. It outlasts the sharing. */
export const conversationLooks = pgTable(
  "conversation_looks",
  {
    id: id(),
    companyId: companyId(),
    conversationId: conversationId(),
    staffId: uuid().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.conversationId, table.createdAt),
    pgPolicy("company_reads", { to: appRole, for: "select", using: inCompany }),
    deskReads(isShared),
    pgPolicy("desk_appends", {
      to: appRole,
      for: "insert",
      withCheck: sql`${atDesk} and staff_id = ${currentUser} and created_at = now() and ${isShared}`,
    }),
    inOwnConversation({ orAtDesk: true }),
  ],
);

/**
 * What the browser shows, numbered so that it can resume from any instance.
 * Staff see those of a shared conversation once their look is recorded, by a policy in the migration `health`.
 */
export const conversationEvents = pgTable(
  "conversation_events",
  {
    companyId: companyId(),
    conversationId: conversationId(),
    seq: integer().notNull(),
    event: jsonb().notNull(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.conversationId, table.seq] }),
    index().on(table.companyId, table.createdAt),
    companyRows(),
    inOwnConversation({ orAtDesk: true }),
  ],
);

/** What the model is sent. Progress lives in the record, so these rows can be deleted at any time. */
export const conversationMessages = pgTable(
  "conversation_messages",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    companyId: companyId(),
    conversationId: conversationId(),
    /** `waiting` becomes `input` when a run takes it up; `halt` says why a run ended early. */
    kind: text({ enum: ["waiting", "input", "facts", "offer", "reply", "result", "halt"] }).notNull(),
    /** Content blocks as JSON text: jsonb would reorder keys and refuse NUL, and replies are signed. */
    content: text().notNull(),
    /** The company's revision that facts describe, or that a call made. */
    revision: integer(),
    /** For an offer: the room, flow and tools that the model holds from there on. */
    holding: jsonb(),
    /** For a reply: the fingerprint of all that came before it, to which its thinking is bound. */
    prefix: text(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.conversationId, table.id), companyRows(), inOwnConversation()],
);

export type Conversation = typeof conversations.$inferSelect;
export type ConversationMessage = typeof conversationMessages.$inferSelect;
export type ConversationShare = typeof conversationShares.$inferSelect;
