import { sql } from "drizzle-orm";
import { boolean, index, integer, jsonb, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { createdAt, id, instant } from "./columns";
import { companyId } from "./companies";
import { companyRows } from "./policies";
import { tallyRows } from "./tally-policy";

/** What the router made of a message. */
export interface TracedRouting {
  candidates: { id: string; confidence: number }[];
  unsure: boolean;
  /** The pair whose question was asked. */
  asked?: [string, string];
  /** What the small model picked, or that it gave no answer in time. */
  secondOpinion?: string[] | "unavailable";
  milliseconds: number;
}

export interface TracedCall {
  action: string;
  outcome: "done" | "proposed" | "refused";
  gate?: string;
  problems?: string[];
  /** The names of the fields that it was refused for. */
  fields?: string[];
  /** What an `Afterthought` finds it by. */
  revision?: number;
  proposalId?: string;
}

/** What a person later did with a call's write or card. Triggers on the trail and on proposals add these. */
export interface Afterthought {
  what: "approved" | "declined" | "changed" | "undone";
  revision?: number;
  proposalId?: string;
  /** The names of the fields that were changed. */
  fields?: string[];
}

/** The router did not lead straight to what was wanted. */
export type Correction = { by: "choice"; action: string } | { by: "load_context"; room: string };

/**
 * One row per turn, with no word of the conversation. Tokens and cost are in its `model_calls`.
 * Staff see those of shared conversations, by a policy in the migration `health`.
 */
export const traces = pgTable(
  "traces",
  {
    id: id(),
    companyId: companyId(),
    conversationId: uuid().notNull(),
    mode: text({ enum: ["model", "guided"] }).notNull(),
    scoping: text().notNull(),
    /** Null where no message was routed. */
    routing: jsonb().$type<TracedRouting>(),
    offered: text().array().notNull().default([]),
    calls: jsonb().$type<TracedCall[]>().notNull().default([]),
    corrections: jsonb().$type<Correction[]>().notNull().default([]),
    afterthoughts: jsonb().$type<Afterthought[]>().notNull().default([]),
    /** The conversation's last event when the turn began. */
    afterSeq: integer().notNull(),
    createdAt: createdAt(),
    endedAt: instant(),
    /** Until it first had nothing left to do. `endedAt` moves on when a question or card is answered. */
    milliseconds: integer(),
    /** Whether its report and its day's figures are up to date. */
    tallied: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.conversationId, table.createdAt),
    index("traces_untallied").on(table.createdAt).where(sql`not tallied`),
    companyRows(),
    ...tallyRows(),
  ],
);

export type Trace = typeof traces.$inferSelect;
