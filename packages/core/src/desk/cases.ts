import { type Case, type CaseEvent, caseEvents, cases, type Sql } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import type { Context } from "../action";

/** Undefined where the subject was never handed to staff. */
export async function findCase(
  { tx, actor }: Context,
  { kind, subject }: Pick<Case, "kind" | "subject">,
): Promise<Case | undefined> {
  const [found] = await tx
    .select()
    .from(cases)
    .where(and(eq(cases.companyId, actor.companyId), eq(cases.kind, kind), eq(cases.subject, subject)));
  return found;
}

export type NewCaseEvent = Pick<CaseEvent, "kind"> & Partial<Pick<CaseEvent, "staffId" | "detail">>;

export async function logCaseEvent(
  tx: Sql,
  { id, companyId }: Pick<Case, "id" | "companyId">,
  event: NewCaseEvent,
): Promise<void> {
  await tx.insert(caseEvents).values({ companyId, caseId: id, ...event });
}
