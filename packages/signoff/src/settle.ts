import { type Context, type Member, proposalDecided, refuse } from "@prokura/core";
import { announce, type Proposal, proposals } from "@prokura/db";
import { and, eq, sql } from "drizzle-orm";

export type Ending = Pick<Proposal, "status"> &
  Partial<Pick<Proposal, "decidedBy" | "reason" | "problems" | "revision" | "report">>;

/** The one way out of `pending`. False if another has taken it first. */
export async function leavePending(
  { tx, jobs }: Context,
  proposal: Proposal,
  ending: Ending,
): Promise<boolean> {
  const { id: proposalId, companyId, conversationId } = proposal;
  const left = await tx
    .update(proposals)
    .set({ ...ending, decidedAt: sql`now()` })
    .where(and(eq(proposals.id, proposalId), eq(proposals.status, "pending")))
    .returning({ id: proposals.id });
  if (left.length === 0) return false;
  if (conversationId) await jobs.enqueue(tx, proposalDecided, { companyId, proposalId });
  await announce(tx, companyId, "proposals");
  return true;
}

/** In the transaction that stores the successor, so that a line of proposals always has exactly one head. */
export async function replace(context: Context, proposal: Proposal, successorId: string): Promise<void> {
  const ending = { status: "replaced", decidedBy: context.actor.userId } as const;
  if (!(await leavePending(context, proposal, ending))) refuseAsDecided();
  await context.tx
    .update(proposals)
    .set({ originId: lineOf(proposal) })
    .where(eq(proposals.id, successorId));
}

export function lineOf({ id, originId }: Proposal): string {
  return originId ?? id;
}

/** Whatever becomes of a proposal is done in the name of who asked, through the channel they asked by. */
export function requesterOf({ companyId, requestedBy, via, conversationId }: Proposal): Member {
  return { companyId, userId: requestedBy, via, conversationId: conversationId ?? undefined } as Member;
}

export function refuseAsDecided(): never {
  refuse("alreadyDecided", { de: "Das ist schon entschieden.", en: "This has already been decided." });
}
