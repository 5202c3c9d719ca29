import {
  anyRole,
  type Context,
  type Member,
  noting,
  orRefused,
  Refusal,
  reading,
  refuse,
  refuseAsForbidden,
} from "@prokura/core";
import { type Proposal, proposals } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import { approve, type Decided, end, readReason } from "./approve";
import { loadAsParty, mayApprove, rosterOf } from "./deciders";
import { lapseOf } from "./lapse";
import { requirePerson } from "./person";
import type { Ending } from "./settle";

export interface Decision {
  proposalId: string;
  /** A requester who declines their own review request withdraws it. */
  decision: "approve" | "decline";
  /** Kept with either. */
  reason?: string;
}

const mostAtOnce = 50;

/** A decision names a stored proposal and carries no arguments. Pressing again changes nothing. */
export async function decide(platform: Platform, person: Member, decision: Decision): Promise<Decided> {
  const result = await orRefused(() => carryOut(platform, person, decision));
  if (result.outcome !== "refused" || result.problems[0]?.code !== "notFound") return result;
  const status = await ownDecision(platform, person, decision.proposalId);
  return status ? { outcome: "decided", status } : result;
}

/** In order and each on its own, so that one that is out of date holds up no other. */
export async function decideSeveral(
  platform: Platform,
  person: Omit<Member, "companyId">,
  decisions: (Decision & { companyId: string })[],
): Promise<(Decided & { proposalId: string })[]> {
  if (decisions.length > mostAtOnce) {
    refuse("tooManyDecisions", {
      de: `Das sind ${decisions.length} auf einmal. Wählen Sie höchstens ${mostAtOnce}.`,
      en: `That is ${decisions.length} at once. Choose at most ${mostAtOnce}.`,
    });
  }
  const outcomes = [];
  for (const { companyId, ...one } of decisions) {
    outcomes.push({ proposalId: one.proposalId, ...(await decide(platform, { ...person, companyId }, one)) });
  }
  return outcomes;
}

/** All that is left to someone who has signed off their own removal: how their review ended. */
export async function ownDecision(
  { db }: Platform,
  person: Member,
  proposalId: string,
): Promise<Proposal["status"] | undefined> {
  const [own] = await db.transaction({ ...person, readOnly: true }, (tx) =>
    tx
      .select({ status: proposals.status })
      .from(proposals)
      .where(
        and(
          eq(proposals.id, proposalId),
          eq(proposals.gate, "review"),
          eq(proposals.decidedBy, person.userId),
        ),
      ),
  );
  return own?.status;
}

async function carryOut(
  platform: Platform,
  person: Member,
  { proposalId, decision, reason }: Decision,
): Promise<Decided> {
  requirePerson(person);
  const access = { actor: person, roles: anyRole };
  const signed = { decidedBy: person.userId, reason: readReason(reason) };
  const look = async (context: Context): Promise<{ proposal: Proposal; lapsed?: Ending }> => {
    const { proposal, roster } = await loadAsParty(context, proposalId);
    const lapse = lapseOf(platform.catalog, proposal, roster);
    if (lapse) return { proposal, lapsed: { status: "outdated", problems: [lapse] } };
    const wouldRun = decision === "approve" && proposal.status === "pending";
    if (wouldRun && !mayApprove(proposal, person.userId, roster)) refuseAsForbidden();
    return { proposal };
  };

  const { proposal, lapsed } = await reading(platform, access, look);
  if (proposal.status !== "pending") return { outcome: "decided", status: proposal.status };
  let ending: Ending = lapsed ?? { ...signed, status: "declined" };
  if (decision === "approve" && !lapsed) {
    const verify = (context: Context): Promise<void> => requireSigner(context, proposal, person.userId);
    const result = await approve(platform, proposal, signed, verify);
    if ("outcome" in result) return result;
    ending = result;
  }

  return noting(platform, access, async (context) => {
    await end(platform, context, proposal, (await look(context)).lapsed ?? ending);
    // Another press may have got there first.
    return { outcome: "decided", status: (await look(context)).proposal.status };
  });
}

/** Again, under the company's lock: someone may have joined or left since the button was pressed. */
async function requireSigner(context: Context, proposal: Proposal, userId: string): Promise<void> {
  const roster = await rosterOf(context);
  const lapse = lapseOf(context.catalog, proposal, roster);
  if (lapse) throw new Refusal([lapse]);
  if (!mayApprove(proposal, userId, roster)) refuseAsForbidden();
}
