import { atDesk, refuseAsNotFound, type Staff } from "@prokura/core";
import { traceActions, traceReports, traces } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, desc, eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { TurnFacts } from "./facts";
import { cursor, olderThan, type Page, pageOf, pageSize } from "./paging";
import { tallyBatch } from "./tally";
import { type Judgement, judge, verdicts } from "./verdict";

export const traceFilter = z
  .object({
    verdict: z.enum(verdicts),
    action: z.string().regex(/^[\w.]{1,100}$/),
    mode: z.enum(traceReports.mode.enumValues),
    before: cursor,
  })
  .partial();

export type TraceFilter = z.infer<typeof traceFilter>;

export interface TraceReport extends Judgement {
  id: string;
  startedAt: Date;
  facts: TurnFacts;
  /** Only while that conversation is shared: otherwise the policies show staff no row of `traces`. */
  conversationId: string | null;
}

const reportColumns = {
  id: traceReports.traceId,
  startedAt: traceReports.startedAt,
  facts: traceReports.facts,
  conversationId: sql<
    string | null
  >`(select conversation_id from ${traces} where id = trace_reports.trace_id)`,
};

function judged(row: Omit<TraceReport, keyof Judgement | "facts"> & { facts: unknown }): TraceReport {
  const facts = row.facts as TurnFacts;
  return { ...row, facts, ...judge(facts) };
}

/** The latest first. */
export async function listTraces(
  { db }: Platform,
  staff: Staff,
  { verdict, action, mode, before }: TraceFilter,
): Promise<Page<TraceReport>> {
  await tallyBatch(db);
  const { startedAt, traceId } = action ? traceActions : traceReports;
  const found = await atDesk(db, staff, async (tx) => {
    const reports = tx.select(reportColumns).from(traceReports).$dynamic();
    if (action)
      reports.innerJoin(
        traceActions,
        and(eq(traceId, traceReports.traceId), eq(traceActions.action, action)),
      );
    return reports
      .where(
        and(
          verdict && eq(traceReports.verdict, verdict),
          mode && eq(traceReports.mode, mode),
          olderThan(before, startedAt, traceId),
        ),
      )
      .orderBy(desc(startedAt), desc(traceId))
      .limit(pageSize + 1);
  });
  return pageOf(found.map(judged), (report) => [report.startedAt, report.id]);
}

export async function readTrace({ db }: Platform, staff: Staff, traceId: string): Promise<TraceReport> {
  await tallyBatch(db);
  const [found] = await atDesk(db, staff, (tx) =>
    tx.select(reportColumns).from(traceReports).where(eq(traceReports.traceId, traceId)),
  );
  return judged(found ?? refuseAsNotFound());
}
