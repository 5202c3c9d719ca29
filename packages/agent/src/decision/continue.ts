import { type Context, defineJob, orRefused, proposalDecided, type Report } from "@prokura/core";
import { type Proposal, proposals, users } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq, or, sql } from "drizzle-orm";
import { type Chat, chatOf, notingChat, openChat } from "../chat";
import { dataBlock } from "../model/blocks";
import { takeLease } from "../model/lease";
import { appendMessages } from "../model/messages";
import { startRun } from "../model/run";
import type { ChatEvent } from "../protocol";
import { reportEvent } from "../records";
import { entitledScope } from "../scope/scope";
import { lock, note } from "../transcript";
import { newsForModel, newsForPerson } from "./news";

export const continueAfterDecision = defineJob({
  ...proposalDecided,
  retries: 10,
  async run(platform: Platform, { payload: { companyId, proposalId } }) {
    const [proposal] = await platform.db.transaction({ companyId, readOnly: true }, (tx) =>
      tx.select().from(proposals).where(eq(proposals.id, proposalId)),
    );
    if (!proposal?.conversationId) return;
    const chat = chatOf(platform, { companyId, userId: proposal.requestedBy }, proposal.conversationId);
    // Refused where the person has left the company, and then there is nobody to tell.
    const runId = await orRefused(() =>
      notingChat(chat, (context) => tell(context, chat, proposal.originId ?? proposal.id)),
    );
    if (typeof runId === "string") startRun(chat, runId);
  },
});

/** Goes by where the line of proposals stands now, so jobs may come late, twice or out of order. Returns a run to start. */
async function tell(context: Context, chat: Chat, originId: string): Promise<string | undefined> {
  const { tx } = context;
  await openChat(context, chat);
  const conversation = await lock(tx, chat);
  const line = await tx
    .select({ proposal: proposals, decider: users.name })
    .from(proposals)
    .leftJoin(users, eq(users.id, proposals.decidedBy))
    .where(or(eq(proposals.id, originId), eq(proposals.originId, originId)));
  const find = (test: (proposal: Proposal) => boolean): (typeof line)[number] | undefined =>
    line.find(({ proposal }) => test(proposal));
  const head = find(({ status }) => status !== "replaced");
  const origin = find(({ id }) => id === originId)?.proposal;
  if (!head || !origin || head.proposal.toldAt) return undefined;

  // The model awaits only its own cards, never one that came from a control.
  const known = find(({ id }) => conversation.awaited.includes(id))?.proposal;
  const { id, status, gate } = head.proposal;
  const hasEnded = status !== "pending";
  const isNews = hasEnded || (known?.gate === "confirm" && gate === "review");
  const wakesModel = isNews && known && chat.platform.settings.model;
  const awaited = conversation.awaited.flatMap((one) => (one !== known?.id ? one : hasEnded ? [] : id));
  const news: ChatEvent[] = hasEnded && !wakesModel ? [{ type: "guide", text: newsForPerson(head) }] : [];
  await note(tx, chat, [...news, ...(await recordAfter(context, chat, head.proposal))], { awaited });
  if (hasEnded) await tx.update(proposals).set({ toldAt: sql`now()` }).where(eq(proposals.id, id));
  if (!wakesModel) return undefined;

  await appendMessages(tx, chat, [
    { kind: "waiting", blocks: [dataBlock("event", newsForModel(head, origin, conversation.locale))] },
  ]);
  return takeLease(tx, chat);
}

/** The card shows what was asked. The record that came of it is news: its number, its page, its next steps. */
async function recordAfter(context: Context, chat: Chat, proposal: Proposal): Promise<ChatEvent[]> {
  const report = proposal.report as Report | null;
  if (!report?.url) return [];
  return [
    await reportEvent(context, entitledScope(chat.platform, context), report, proposal.revision ?? undefined),
  ];
}
