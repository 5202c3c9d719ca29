import { type Case, type CaseEvent, caseEvents, cases, type Sql } from "@prokura/db";
import { and, eq, isNotNull, sql } from "drizzle-orm";
import type { Context } from "../action";
import { addDays, dayOf } from "../calendar";
import type { Desk, Milestone } from "./declaration";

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

/** The case that is about a flow's record, of whichever kind. */
export async function caseOfRecord({ tx, actor }: Context, recordId: string): Promise<Case | undefined> {
  const [found] = await tx
    .select()
    .from(cases)
    .where(and(eq(cases.companyId, actor.companyId), eq(cases.subject, recordId)));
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

export function isClosed({ state }: Pick<Case, "state">): boolean {
  return state !== "open" && state !== "returned";
}

type Position = Pick<Case, "state" | "milestone">;

/** Whose turn it is follows from where the case stands, and so does the day to look again. */
export function waitAt(desk: Desk, position: Position): Pick<Case, "turn" | "followUpOn"> {
  const next = nextAt(desk, position);
  return { turn: next?.turn ?? null, followUpOn: next ? addDays(dayOf(new Date()), next.days) : null };
}

function nextAt(desk: Desk, position: Position): Milestone["next"] {
  if (isClosed(position)) return undefined;
  if (position.state === "returned") return { turn: "founder", days: 7 };
  return desk.milestones.find(({ id }) => id === position.milestone)?.next ?? { turn: "staff", days: 2 };
}

/** The one way to change where a case stands. It needs the company's lock. */
export async function moveCase(
  { tx }: Context,
  desk: Desk,
  current: Case,
  { event, ...changes }: Partial<Omit<Case, "id" | "companyId">> & { event: NewCaseEvent },
): Promise<Case> {
  const moved = { ...current, ...changes };
  await tx
    .update(cases)
    .set({ ...changes, ...waitAt(desk, moved), waitingSince: sql`now()`, version: sql`${cases.version} + 1` })
    .where(eq(cases.id, current.id));
  await logCaseEvent(tx, current, event);
  return moved;
}

/** Brings an open case into the staff's view today, whoever it waits for. */
export async function callStaff(tx: Sql, caseId: string): Promise<void> {
  await tx
    .update(cases)
    .set({ followUpOn: sql`least(${cases.followUpOn}, ${dayOf(new Date())}::date)` })
    .where(and(eq(cases.id, caseId), isNotNull(cases.turn)));
}

/** Once its draft is given up, staff have nothing left to wait for. */
export async function withdrawCaseOf(context: Context, recordId: string): Promise<void> {
  const found = await caseOfRecord(context, recordId);
  const desk = found && context.catalog.submissions.get(found.kind)?.submission.desk;
  if (!found || !desk || isClosed(found)) return;
  await moveCase(context, desk, found, { state: "withdrawn", event: { kind: "withdrawn" } });
}
