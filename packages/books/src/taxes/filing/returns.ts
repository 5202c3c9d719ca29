import type { Context } from "@prokura/core";
import { type Filing, filings, submissions, type VatReturnRow, vatReturns } from "@prokura/db";
import { and, eq, gte, lte, sql } from "drizzle-orm";
import { type Period, periodKey } from "../../periods/period";

export interface SubmittedReturn
  extends Pick<VatReturnRow, "submissionId" | "kennzahlen" | "payable" | "isCorrection">,
    Pick<Filing, "state" | "way" | "handedInOn" | "proof"> {
  submittedAt: Date;
  /** Its receipt. */
  url: string;
}

export interface PeriodReturns {
  period: Period;
  /** Oldest first. */
  submissions: SubmittedReturn[];
  /** The latest that was neither replaced nor withdrawn. The books are compared with it. */
  current?: SubmittedReturn;
  /** The latest that the tax office has. */
  filed?: SubmittedReturn;
}

/** The periods, oldest first, for which a return was ever submitted. With a `span`, those that touch it. */
export async function submittedReturns(context: Context, span?: Period): Promise<PeriodReturns[]> {
  const { companyId, submissionId, startsOn, endsOn, kennzahlen, payable, isCorrection } = vatReturns;
  const { state, way, handedInOn, proof } = filings;
  const rows = await context.tx
    .select({
      period: { from: startsOn, to: endsOn },
      ...{ submissionId, kennzahlen, payable, isCorrection, state, way, handedInOn, proof },
      submittedAt: sql<Date>`${submissions.submittedAt}`.mapWith(submissions.submittedAt),
    })
    .from(vatReturns)
    .innerJoin(filings, eq(filings.submissionId, submissionId))
    .innerJoin(submissions, eq(submissions.id, submissionId))
    .where(
      and(
        eq(companyId, context.actor.companyId),
        span && and(lte(startsOn, span.to), gte(endsOn, span.from)),
      ),
    )
    .orderBy(startsOn, submissions.submittedAt);

  const byPeriod = new Map<string, PeriodReturns>();
  for (const { period, ...row } of rows) {
    const one = { ...row, url: context.url(`/submissions/${row.submissionId}`) };
    const returns = byPeriod.get(periodKey(period)) ?? { period, submissions: [] };
    returns.submissions.push(one);
    if (one.state !== "withdrawn") returns.current = one;
    if (one.state === "filed") returns.filed = one;
    byPeriod.set(periodKey(period), returns);
  }
  return [...byPeriod.values()];
}

/** Those of exactly this period. */
export async function returnsOf(context: Context, period: Period): Promise<PeriodReturns> {
  const touching = await submittedReturns(context, period);
  return touching.find((one) => periodKey(one.period) === periodKey(period)) ?? { period, submissions: [] };
}
