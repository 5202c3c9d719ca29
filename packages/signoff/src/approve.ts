import { type Context, type Refused, refuseAsTooLong, runAction, typedText } from "@prokura/core";
import type { Proposal } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { queueNotices } from "./notices";
import { type Ending, leavePending, refuseAsDecided, replace, requesterOf } from "./settle";

/** `successorId`: this approval has sent the card on to review. */
export type Decided = { outcome: "decided"; status: Proposal["status"]; successorId?: string } | Refused;

const longestReason = 1000;
/** Refusals which mean that the record or the rights have moved on. Any other is a failure. */
const overtaken = ["conflict", "editedSince", "alreadyUndone", "forbidden", "notFound"];

/** Runs a proposal. If it does not run, the result is the ending to give it. `verify` checks a reviewer under the lock. */
export async function approve(
  platform: Platform,
  proposal: Proposal,
  signed: { decidedBy: string; reason: string | null },
  verify: (context: Context) => Promise<void>,
): Promise<Decided | Ending> {
  const { id: proposalId, seen, gate, caseId } = proposal;
  const result = await runAction(platform, requesterOf(proposal), proposal, {
    seen,
    approval: { proposalId, approvedBy: caseId ? null : signed.decidedBy, gate },
    async alongside(context, result) {
      if (result.outcome === "proposed") return replace(context, proposal, result.proposalId);
      if (gate === "review") await verify(context);
      const { revision, report } = result.outcome === "done" ? result : {};
      if (!(await end(platform, context, proposal, { ...signed, status: "done", revision, report })))
        refuseAsDecided();
    },
  });
  if (result.outcome === "done") return { outcome: "decided", status: "done" };
  if (result.outcome === "proposed")
    return { outcome: "decided", status: "replaced", successorId: result.proposalId };
  const { problems } = result;
  return { ...signed, problems, status: overtaken.includes(problems[0]?.code ?? "") ? "outdated" : "failed" };
}

export async function end(
  { settings }: Platform,
  context: Context,
  proposal: Proposal,
  ending: Ending,
): Promise<boolean> {
  const hasEnded = await leavePending(context, proposal, ending);
  const isNews = hasEnded && ending.decidedBy && ending.decidedBy !== proposal.requestedBy;
  if (isNews && settings.smtp) await queueNotices(context, proposal, [proposal.requestedBy]);
  return hasEnded;
}

export function readReason(given = ""): string | null {
  const reason = typedText(given);
  if (reason.length > longestReason) refuseAsTooLong(reason.length, longestReason);
  return reason || null;
}
