import { audienceOf, type Catalog, type Context, type Problem, type Text } from "@prokura/core";
import { type Proposal, proposals } from "@prokura/db";
import { and, eq, sql } from "drizzle-orm";
import { isSelfSigned, naming, type Roster, reviewersIn, rosterOf } from "./deciders";
import { leavePending } from "./settle";

const expiryDays = 30;

export const isExpired = sql`${proposals.createdAt} < now() - make_interval(days => ${expiryDays})`;

const causes = {
  expired: {
    de: `Das hat länger als ${expiryDays} Tage gewartet. Bitten Sie neu darum, wenn es noch gelten soll.`,
    en: `This waited for more than ${expiryDays} days. Ask for it again if it is still wanted.`,
  },
  rulesChanged: {
    de: "Für diese Aktion gelten inzwischen andere Regeln. Bitten Sie neu darum.",
    en: "The rules for this action have changed since. Ask for it again.",
  },
  rightsLost: {
    de: "Wer darum gebeten hat, darf das in diesem Unternehmen nicht mehr tun.",
    en: "The person who asked may no longer do this in this company.",
  },
  reviewerJoined: {
    de: "Inzwischen gibt es eine zweite Person, die freigeben kann. Bitten Sie neu darum, dann geht es an sie.",
    en: "There is now a second person who can sign off. Ask for it again and it will go to them.",
  },
  reviewersGone: {
    de: "Von denen, die das freigeben sollten, kann es niemand mehr. Bitten Sie neu darum.",
    en: "None of those who were to sign this off still can. Ask for it again.",
  },
} satisfies Record<string, Text>;

/** Why a waiting proposal can no longer be approved, whatever has become of its record. */
export function lapseOf(catalog: Catalog, proposal: Proposal, roster: Roster): Problem | undefined {
  const code = proposal.status === "pending" ? causeOf(catalog, proposal, roster) : undefined;
  return code && { code, message: causes[code] };
}

function causeOf(catalog: Catalog, proposal: Proposal, roster: Roster): keyof typeof causes | undefined {
  const { action, gate, createdAt, requestedBy, deciders } = proposal;
  if (Date.now() - createdAt.getTime() > expiryDays * 24 * 3600 * 1000) return "expired";
  const found = catalog.actions.get(action);
  if (!found?.action.writes || (gate === "confirm" && found.action.confirmation === "review"))
    return "rulesChanged";
  const role = roster.get(requestedBy);
  if (!role || !audienceOf(found).roles.includes(role)) return "rightsLost";
  if (gate === "confirm" || proposal.caseId) return undefined;
  const reviewers = reviewersIn(roster);
  if (isSelfSigned(proposal) && reviewers.some((id) => id !== requestedBy)) return "reviewerJoined";
  return deciders.some((id) => reviewers.includes(id)) ? undefined : "reviewersGone";
}

/** Called before a person's cards are drawn, so that none is shown as waiting for what cannot come. */
export async function closeLapsed(context: Context): Promise<void> {
  const { tx, actor, catalog } = context;
  const waiting = await tx
    .select()
    .from(proposals)
    .where(
      and(
        eq(proposals.companyId, actor.companyId),
        eq(proposals.status, "pending"),
        naming(actor.userId ?? ""),
      ),
    )
    .orderBy(proposals.id);
  if (waiting.length === 0) return;
  const roster = await rosterOf(context);
  for (const proposal of waiting) {
    const lapse = lapseOf(catalog, proposal, roster);
    if (lapse) await leavePending(context, proposal, { status: "outdated", problems: [lapse] });
  }
}
