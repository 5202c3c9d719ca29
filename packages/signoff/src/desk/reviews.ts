import {
  atDesk,
  type Card,
  type Context,
  logCaseEvent,
  noting,
  orRefused,
  type Problem,
  Refusal,
  refuseAsNotFound,
  requireActive,
  type Staff,
} from "@prokura/core";
import { type Case, cases, type Proposal, proposals, type Sql } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, isNotNull, not, type SQL } from "drizzle-orm";
import { approve, type Decided, end, readReason } from "../approve";
import type { Decision } from "../decide";
import { rosterOf } from "../deciders";
import { isExpired, lapseOf } from "../lapse";
import { type Ending, leavePending, refuseAsDecided } from "../settle";
import { asStaffIn } from "./situation";

export interface DeskReview extends Card, Pick<Proposal, "id" | "createdAt"> {
  about: Pick<Case, "id" | "title" | "reference">;
}

const mostReviews = 200;

/** Longest wait first. */
export async function waitingReviews(tx: Sql, where?: SQL): Promise<DeskReview[]> {
  const rows = await tx
    .select({ proposal: proposals, about: { id: cases.id, title: cases.title, reference: cases.reference } })
    .from(proposals)
    .innerJoin(cases, eq(cases.id, proposals.caseId))
    .where(and(isNotNull(proposals.caseId), eq(proposals.status, "pending"), not(isExpired), where))
    .orderBy(proposals.createdAt)
    .limit(mostReviews);
  return rows.map(({ proposal: { id, card, createdAt }, about }) => ({
    ...(card as Card),
    id,
    createdAt,
    about,
  }));
}

/** Without what each one says: that is read on the case's page, where the look is recorded. */
export async function listReviews(
  { db }: Platform,
  staff: Staff,
): Promise<Omit<DeskReview, keyof Omit<Card, "title">>[]> {
  const reviews = await atDesk(db, staff, waitingReviews);
  return reviews.map(({ id, title, createdAt, about }) => ({ id, title, createdAt, about }));
}

export function decideAtDesk(
  platform: Platform,
  staff: Staff,
  { proposalId, decision, reason }: Decision,
): Promise<Decided> {
  return orRefused(async () => {
    const [proposal] = await atDesk(platform.db, staff, (tx) =>
      tx.select().from(proposals).where(eq(proposals.id, proposalId)),
    );
    if (!proposal?.caseId) refuseAsNotFound();
    if (proposal.status !== "pending") refuseAsDecided();
    const signed = { decidedBy: staff.staffId, reason: readReason(reason) };
    const about = { id: proposal.caseId, companyId: proposal.companyId };
    const log = (tx: Sql, kind: "reviewApproved" | "reviewDeclined"): Promise<void> =>
      logCaseEvent(tx, about, { kind, ...staff, detail: { text: signed.reason ?? undefined } });

    let ending: Ending = { ...signed, status: "declined" };
    if (decision === "approve") {
      const result = await approve(platform, proposal, signed, async (context) => {
        await requireActive(context.tx, staff);
        const lapse = lapseOf(platform.catalog, proposal, await rosterOf(context));
        if (lapse) throw new Refusal([lapse]);
        await endReviews(context, about.id, proposal);
        await log(context.tx, "reviewApproved");
      });
      if ("outcome" in result) return result;
      ending = result;
    }
    await noting(platform, asStaffIn(proposal), async (context) => {
      if (!(await end(platform, context, proposal, ending))) refuseAsDecided();
      if (ending.status === "declined") await log(context.tx, "reviewDeclined");
    });
    if (ending.problems) throw new Refusal(ending.problems as Problem[]);
    return { outcome: "decided", status: ending.status };
  });
}

/** Ends those that the case has left behind. */
export async function endReviews(context: Context, caseId: string, but?: Proposal): Promise<void> {
  const waiting = await context.tx
    .select()
    .from(proposals)
    .where(and(eq(proposals.caseId, caseId), eq(proposals.status, "pending")));
  const message = { de: "Der Fall steht inzwischen anders.", en: "The case has moved on since." };
  for (const proposal of waiting.filter(({ id }) => id !== but?.id)) {
    await leavePending(context, proposal, { status: "outdated", problems: [{ code: "caseMoved", message }] });
  }
}
