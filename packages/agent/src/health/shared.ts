import { atDesk, refuseAsNotFound, type Staff } from "@prokura/core";
import {
  type ConversationShare,
  conversationEvents,
  conversationLooks,
  conversationShares,
  type Sql,
  type Trace,
  traceReports,
  traces,
  users,
} from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, asc, desc, eq, gte, sql } from "drizzle-orm";
import type { ChatEvent, NumberedEvent } from "../protocol";
import { olderThan, type Page, pageOf, pageSize } from "./paging";
import { tallyBatch } from "./tally";
import type { Verdict } from "./verdict";

const [eventsShown, looksShown] = [2000, 20];

export type Share = Pick<ConversationShare, "conversationId" | "sender" | "createdAt">;

const { conversationId: sharedId, sender, createdAt: sharedAt } = conversationShares;
const shareColumns = { conversationId: sharedId, sender, createdAt: sharedAt };

/** The latest first. It holds no text, so it is no look. `isRead`: by any of the staff, since it was shared. */
export async function listShared(
  { db }: Platform,
  staff: Staff,
  before?: string,
): Promise<Page<Share & { isRead: boolean }>> {
  const isRead = sql<boolean>`exists (select from conversation_looks look
    where look.conversation_id = conversation_shares.conversation_id
      and look.created_at >= conversation_shares.created_at)`;
  const found = await atDesk(db, staff, (tx) =>
    tx
      .select({ ...shareColumns, isRead })
      .from(conversationShares)
      .where(olderThan(before, sharedAt, sharedId))
      .orderBy(desc(sharedAt), desc(sharedId))
      .limit(pageSize + 1),
  );
  return pageOf(found, (share) => [share.createdAt, share.conversationId]);
}

export interface SharedConversation extends Share {
  events: NumberedEvent[];
  /** `seq` is that of the message which the turn answered. */
  turns: { traceId: string; verdict: Verdict; seq: number }[];
  /** The latest first, beginning with this one. `name` is null once that account is gone. */
  looks: { id: string; name: string | null; at: Date }[];
}

/** The only way to a conversation's text. The look is recorded first, or the policy would show none. */
export async function readShared(
  { db }: Platform,
  staff: Staff,
  conversationId: string,
): Promise<SharedConversation> {
  await tallyBatch(db);
  return atDesk(db, staff, async (tx) => {
    const [found] = await tx
      .select({ ...shareColumns, companyId: conversationShares.companyId })
      .from(conversationShares)
      .where(eq(sharedId, conversationId));
    const { companyId, ...share } = found ?? refuseAsNotFound();
    await tx.insert(conversationLooks).values({ companyId, conversationId, staffId: staff.staffId });
    const events = await latestEvents(tx, conversationId);
    return {
      ...share,
      events: events.map(({ seq, event }) => ({ seq, event })),
      turns: await turnsAmong(tx, conversationId, events),
      looks: await tx
        .select({ id: conversationLooks.id, name: users.name, at: conversationLooks.createdAt })
        .from(conversationLooks)
        .leftJoin(users, eq(users.id, conversationLooks.staffId))
        .where(eq(conversationLooks.conversationId, conversationId))
        .orderBy(desc(conversationLooks.createdAt))
        .limit(looksShown),
    };
  });
}

type StoredEvent = NumberedEvent & { createdAt: Date };

async function latestEvents(tx: Sql, conversationId: string): Promise<StoredEvent[]> {
  const rows = await tx
    .select()
    .from(conversationEvents)
    .where(eq(conversationEvents.conversationId, conversationId))
    .orderBy(desc(conversationEvents.seq))
    .limit(eventsShown);
  return rows.map((row) => ({ ...row, event: row.event as ChatEvent })).reverse();
}

async function turnsAmong(
  tx: Sql,
  conversationId: string,
  events: StoredEvent[],
): Promise<SharedConversation["turns"]> {
  const rows = await tx
    .select({
      traceId: traces.id,
      mode: traces.mode,
      afterSeq: traces.afterSeq,
      verdict: traceReports.verdict,
    })
    .from(traces)
    .innerJoin(traceReports, eq(traceReports.traceId, traces.id))
    .where(and(eq(traces.conversationId, conversationId), gte(traces.afterSeq, (events[0]?.seq ?? 0) - 1)))
    .orderBy(asc(traces.createdAt));
  return rows.flatMap(({ traceId, verdict, ...trace }) => {
    const seq = messageOf(trace, events)?.seq;
    return seq ? [{ traceId, verdict: verdict as Verdict, seq }] : [];
  });
}

/** A guided turn stores the message with its first words. A model's turn, and the one that stands in for it, find it there. */
function messageOf(
  { mode, afterSeq }: Pick<Trace, "mode" | "afterSeq">,
  events: StoredEvent[],
): StoredEvent | undefined {
  const messages = events.filter(({ event }) => event.type === "user");
  const [opening, next] = [events, messages].map((some) => some.find(({ seq }) => seq > afterSeq));
  const isOwn = mode === "guided" && next && next.createdAt.getTime() === opening?.createdAt.getTime();
  return isOwn ? next : messages.findLast(({ seq }) => seq <= afterSeq);
}
