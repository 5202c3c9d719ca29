import { announce, type Proposal, proposals } from "@prokura/db";
import { z } from "zod";
import type { Context } from "../action";
import { callStaff } from "../desk/cases";
import type { JobType } from "../job";
import { otherReviewers } from "./review";
import { refuseAsForbidden } from "./transactions";

const proposalKey = z.object({ companyId: z.uuid(), proposalId: z.uuid() });
type ProposalJob = JobType<z.infer<typeof proposalKey>>;

/** Queued with a decision on a proposal that came from a chat, so that the agent carries on. */
export const proposalDecided: ProposalJob = { name: "proposal-decided", payload: proposalKey };

/** Queued with a request that someone else has to sign off, so that they hear of it. */
export const reviewRequested: ProposalJob = { name: "review-requested", payload: proposalKey };

export async function storeProposal(
  context: Context,
  proposal: Pick<Proposal, "action" | "input" | "gate" | "card"> & { caseId?: string },
): Promise<string> {
  const { tx, actor, revision, jobs } = context;
  if (actor.userId === null) refuseAsForbidden();
  const { companyId, userId, via, conversationId } = actor;
  const { gate, caseId } = proposal;
  const reviewers = gate === "review" && !caseId ? await otherReviewers(context) : [];
  // A confirmation is its requester's to give, and so is a review in a company of one.
  const deciders = caseId || reviewers.length > 0 ? reviewers : [userId];
  const id = crypto.randomUUID();
  await tx.insert(proposals).values({
    ...proposal,
    id,
    companyId,
    requestedBy: userId,
    deciders,
    via,
    conversationId,
    seen: revision,
  });
  if (reviewers.length > 0) await jobs.enqueue(tx, reviewRequested, { companyId, proposalId: id });
  if (caseId) await callStaff(tx, caseId);
  await announce(tx, companyId, "proposals");
  return id;
}
