import { type Day, dayOf, defineJob } from "@prokura/core";
import {
  type Database,
  type Figures,
  healthDays,
  type ModelCall,
  modelCalls,
  type Sql,
  type Trace,
  traceActions,
  traceReports,
  traces,
} from "@prokura/db";
import type { Platform } from "@prokura/services";
import { asc, desc, inArray, not, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { modelCallFacts, turnFacts } from "./facts";
import { addFigures, modelCallFigures, turnFigures } from "./figures";
import { actionCalls, judge } from "./verdict";

const batchSize = 250;

type Count = (instant: Date, figures: Figures, sign?: 1 | -1) => void;

/**
 * Brings reports and daily figures up to date with one batch of traces and model calls, the latest first.
 * Only this writes them, so turns share no counter and never wait for each other. True if more may be left.
 */
export function tallyBatch(db: Database): Promise<boolean> {
  return db.transaction({}, async (tx) => {
    await tx.execute(
      sql`select set_config('prokura.tally', 'on', true), pg_advisory_xact_lock(hashtext('tally'))`,
    );
    const additions = new Map<Day, Figures>();
    const count: Count = (instant, figures, sign) => {
      const day = dayOf(instant);
      additions.set(day, addFigures(additions.get(day) ?? {}, figures, sign));
    };

    const calls = await tx
      .update(modelCalls)
      .set({ tallied: true })
      .where(nextBatch(tx, modelCalls))
      .returning();
    for (const call of calls) count(call.createdAt, modelCallFigures(modelCallFacts(call)));
    await reopenTracesOf(tx, calls);
    const turns = await tx.update(traces).set({ tallied: true }).where(nextBatch(tx, traces)).returning();
    if (turns.length > 0) await report(tx, turns, count);
    if (additions.size > 0) await addToDays(tx, additions);
    return Math.max(calls.length, turns.length) === batchSize;
  });
}

/** Skips rows that a turn or a deletion holds, so that it waits for neither. */
function nextBatch(tx: Sql, table: typeof traces | typeof modelCalls): SQL {
  const next = tx
    .select({ id: table.id })
    .from(table)
    .where(not(table.tallied))
    .orderBy(desc(table.createdAt))
    .limit(batchSize)
    .for("update", { skipLocked: true });
  return sql`${table.id} = any(array${next})`;
}

/** A call that was stopped is recorded after its turn last changed. */
async function reopenTracesOf(tx: Sql, calls: ModelCall[]): Promise<void> {
  const ids = calls.flatMap(({ traceId }) => traceId ?? []);
  if (ids.length === 0) return;
  const idle = tx.select({ id: traces.id }).from(traces).where(inArray(traces.id, ids));
  await tx
    .update(traces)
    .set({ tallied: false })
    .where(inArray(traces.id, idle.for("update", { skipLocked: true })));
}

async function report(tx: Sql, turns: Trace[], count: Count): Promise<void> {
  const ids = turns.map(({ id }) => id);
  const outdated = await tx
    .delete(traceReports)
    .where(inArray(traceReports.traceId, ids))
    .returning({ startedAt: traceReports.startedAt, counted: traceReports.counted });
  for (const { startedAt, counted } of outdated) count(startedAt, counted, -1);
  await tx.delete(traceActions).where(inArray(traceActions.traceId, ids));

  const calls = await tx
    .select()
    .from(modelCalls)
    .where(inArray(modelCalls.traceId, ids))
    .orderBy(asc(modelCalls.createdAt));
  const tags: (typeof traceActions.$inferInsert)[] = [];
  const reports = turns.map((trace) => {
    const { id: traceId, createdAt: startedAt, mode } = trace;
    const facts = turnFacts(
      trace,
      calls.filter((call) => call.traceId === traceId),
    );
    const judgement = judge(facts);
    const counted = turnFigures(facts, judgement);
    count(startedAt, counted);
    const { first, taken } = judgement.route ?? {};
    for (const action of new Set([first, taken, ...actionCalls(facts).map((call) => call.action)]))
      if (action) tags.push({ traceId, startedAt, action });
    return { traceId, startedAt, mode, verdict: judgement.verdict, facts, counted };
  });
  await tx.insert(traceReports).values(reports);
  if (tags.length > 0) await tx.insert(traceActions).values(tags);
}

async function addToDays(tx: Sql, additions: Map<Day, Figures>): Promise<void> {
  const stored = await tx
    .select()
    .from(healthDays)
    .where(inArray(healthDays.day, [...additions.keys()]));
  const days = [...additions].map(([day, figures]) => ({
    day,
    figures: addFigures(stored.find((one) => one.day === day)?.figures ?? {}, figures),
  }));
  await tx
    .insert(healthDays)
    .values(days)
    .onConflictDoUpdate({ target: healthDays.day, set: { figures: sql`excluded.figures` } });
}

/** A page tallies one batch itself before it reads. This sees to it that one is enough. */
export const tallyHealth = defineJob({
  name: "tally-health",
  payload: z.object({}),
  schedule: "*/5 * * * *",
  concurrency: 1,
  async run({ db, closing }: Platform) {
    while (!closing.aborted && (await tallyBatch(db)));
  },
});
