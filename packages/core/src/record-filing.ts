import { announce, companies, type Filing, filings, submissions } from "@prokura/db";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Context } from "./action";
import { addDays, type Day, dayOf, formatDay } from "./calendar";
import { refuse, refuseAsNotFound } from "./refusal";

export async function findFiling({ tx }: Context, submissionId: string): Promise<Filing | undefined> {
  const [found] = await tx.select().from(filings).where(eq(filings.submissionId, submissionId));
  return found;
}

/** That of the flow's latest submission. It no longer counts once the answers have been reopened. */
export async function latestFiling({ tx, actor }: Context, kind: string): Promise<Filing | undefined> {
  const [found] = await tx
    .select({ filing: filings })
    .from(filings)
    .innerJoin(submissions, eq(submissions.id, filings.submissionId))
    .where(and(eq(filings.companyId, actor.companyId), eq(filings.kind, kind)))
    .orderBy(desc(submissions.submittedAt))
    .limit(1);
  return found?.filing;
}

/** The office has certainly not got it from us, so the answers may still change. */
export function isUnsent({ state }: Pick<Filing, "state">): boolean {
  return state === "ready" || state === "rejected" || state === "withdrawn";
}

export interface Proof {
  handedInOn: Day;
  proof: string;
  recordedBy: Filing["way"];
  protocolFileId?: string;
}

/** The one way to say that something was filed. It needs a write's transaction, and no action may call it. */
export async function recordFiling(context: Context, submissionId: string, proof: Proof): Promise<void> {
  await refuseIfLongBefore(context, submissionId, proof.handedInOn);
  await updateFiling(context, submissionId, { ...proof, state: "filed", cause: null, errors: null });
}

/** Someone may hand it in first and press Submit later, but months earlier is a slip in the year. */
const mostDaysBefore = 90;

async function refuseIfLongBefore({ tx }: Context, submissionId: string, handedInOn: Day): Promise<void> {
  const [row] = await tx
    .select({ at: submissions.submittedAt })
    .from(submissions)
    .where(eq(submissions.id, submissionId));
  const frozenOn = dayOf(row?.at ?? refuseAsNotFound());
  if (handedInOn >= addDays(frozenOn, -mostDaysBefore)) return;
  const message = {
    de: `Das ist mehr als ${mostDaysBefore} Tage vor dem Abschluss der Angaben am ${formatDay(frozenOn)}. Prüfen Sie Monat und Jahr.`,
    en: `That is more than ${mostDaysBefore} days before the answers were frozen on ${formatDay(frozenOn)}. Check the month and the year.`,
  };
  refuse("longBeforeSubmit", message, { field: "handedInOn" });
}

/** The company's settings follow. Removing it leaves a number alone that has been put there since. */
export async function recordTaxNumber(
  context: Context,
  filing: Filing,
  taxNumber: string | null,
): Promise<void> {
  await updateFiling(context, filing.submissionId, { taxNumber });
  const isOurs = eq(companies.id, context.actor.companyId);
  const isUnchanged = eq(companies.taxNumber, filing.taxNumber ?? "");
  await context.tx
    .update(companies)
    .set({ taxNumber })
    .where(and(isOurs, taxNumber ? undefined : isUnchanged));
}

export function unrecordFiling(context: Context, submissionId: string): Promise<void> {
  const none = { handedInOn: null, proof: null, recordedBy: null, taxNumber: null };
  return updateFiling(context, submissionId, { ...none, state: "ready" });
}

export async function updateFiling(
  { tx, actor }: Context,
  submissionId: string,
  values: Partial<Filing>,
): Promise<void> {
  await tx
    .update(filings)
    .set({ ...values, updatedAt: sql`now()` })
    .where(eq(filings.submissionId, submissionId));
  await announce(tx, actor.companyId, "deliveries");
}
