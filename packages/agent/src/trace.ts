import type { Result } from "@prokura/core";
import { type Correction, modelCalls, type Sql, type Trace, type TracedCall, traces } from "@prokura/db";
import { asc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { AnyPgColumn, PgUpdateSetSource } from "drizzle-orm/pg-core";
import type { Chat } from "./chat";

type Opening = Pick<Trace, "id" | "mode" | "afterSeq"> &
  Partial<Pick<Trace, "routing" | "offered" | "calls" | "endedAt" | "createdAt">>;

/** The router's decision is written here, before and apart from whatever is then carried out. */
export async function openTrace(tx: Sql, { actor, platform }: Chat, opening: Opening): Promise<void> {
  const { companyId, conversationId } = actor;
  const { createdAt, endedAt } = opening;
  const milliseconds = createdAt && endedAt && endedAt.getTime() - createdAt.getTime();
  await tx
    .insert(traces)
    .values({ ...opening, milliseconds, companyId, conversationId, scoping: platform.settings.scoping });
}

export function tracedCall(action: string, result: Result): TracedCall {
  const call = { action, outcome: result.outcome };
  if (result.outcome === "done") return { ...call, revision: result.revision };
  if (result.outcome === "proposed") return { ...call, gate: result.gate, proposalId: result.proposalId };
  const fields = [...new Set(result.problems.flatMap(({ field }) => field ?? []))];
  return {
    ...call,
    problems: result.problems.map(({ code }) => code),
    fields: fields.length > 0 ? fields : undefined,
  };
}

interface Addition {
  call?: TracedCall;
  correction?: Correction;
  offered?: string[];
  /** The turn has nothing left to do. */
  rests?: boolean;
}

/** A turn that was stopped first comes to rest when its card is decided, which may be weeks later. That is not timed. */
const longestMs = 10 * 60_000;

/** Also moves the turn's end to now. */
export async function addToTrace(
  tx: Sql,
  traceId: string | null,
  { call, correction, offered, rests }: Addition,
): Promise<void> {
  if (!traceId) return;
  const appended = (column: AnyPgColumn, item: object): SQL =>
    sql`${column} || ${JSON.stringify([item])}::text::jsonb`;
  const endedAt = new Date();
  const elapsed = sql`extract(epoch from ${endedAt.toISOString()}::timestamptz - ${traces.createdAt}) * 1000`;
  const timed = sql`case when ${elapsed} <= ${longestMs} then ${elapsed} end`;
  const change: PgUpdateSetSource<typeof traces> = {
    calls: call && appended(traces.calls, call),
    corrections: correction && appended(traces.corrections, correction),
    offered,
    endedAt,
    milliseconds: rests ? sql`coalesce(${traces.milliseconds}, ${timed})` : undefined,
    tallied: false,
  };
  await tx.update(traces).set(change).where(eq(traces.id, traceId));
}

export type TraceWithCost = Trace &
  Record<
    "modelCalls" | "inputTokens" | "cacheReadTokens" | "cacheWriteTokens" | "outputTokens" | "microDollars",
    number
  >;

/** A conversation's turns, oldest first. */
export function readTraces(tx: Sql, conversationId: string): Promise<TraceWithCost[]> {
  const total = (column: AnyPgColumn): SQL<number> => sql`coalesce(sum(${column}), 0)`.mapWith(Number);
  return tx
    .select({
      ...getTableColumns(traces),
      modelCalls: sql`count(${modelCalls.id})`.mapWith(Number),
      inputTokens: total(modelCalls.inputTokens),
      cacheReadTokens: total(modelCalls.cacheReadTokens),
      cacheWriteTokens: total(modelCalls.cacheWriteTokens),
      outputTokens: total(modelCalls.outputTokens),
      microDollars: total(modelCalls.microDollars),
    })
    .from(traces)
    .leftJoin(modelCalls, eq(modelCalls.traceId, traces.id))
    .where(eq(traces.conversationId, conversationId))
    .groupBy(traces.id)
    .orderBy(asc(traces.createdAt));
}
