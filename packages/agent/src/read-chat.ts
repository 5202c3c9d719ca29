import type { Member } from "@prokura/core";
import { type Conversation, conversationEvents, type Sql } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, asc, eq, gt, lte } from "drizzle-orm";
import { actionOf } from "./act";
import { type Chat, chatOf, isFallingBack, openChat, readingChat } from "./chat";
import { liveQuestion, loadScene } from "./guided/scene";
import type { ChatEvent, ChatState, NumberedEvent } from "./protocol";

/** How far back a transcript is shown. */
const eventsShown = 2000;
const mostStarters = 3;

/** The state as it stands, and the events numbered above `after`. Refuses what is not the person's own. */
export async function readChat(
  platform: Platform,
  member: Member,
  { conversationId, after }: { conversationId: string; after: number },
): Promise<{ state: ChatState; events: NumberedEvent[] }> {
  const chat = chatOf(platform, member, conversationId);
  return readingChat(chat, async (context) => {
    const open = await openChat(context, chat);
    const { conversation, rooms } = open;
    const scene = await loadScene(context, open);
    const ahead = rooms.filter(({ flow }) => !context.company.submitted.includes(flow?.declaration.id ?? ""));
    const state: ChatState = {
      conversationId,
      mode: !platform.settings.model ? "guided" : isFallingBack(conversation) ? "fallback" : "model",
      running: conversation.runId !== null,
      question: scene && (await liveQuestion(context, scene)),
      starters:
        conversation.lastSeq === 0 ? ahead.flatMap((room) => room.starters ?? []).slice(0, mostStarters) : [],
    };
    const events = await eventsAfter(context.tx, conversation, after);
    return { state, events: events.map(({ seq, event }) => ({ seq, event: explained(chat, event) })) };
  });
}

/** Two labels can sound alike, so a choice is shown with what each action does. */
function explained(chat: Chat, event: ChatEvent): ChatEvent {
  if (event.type !== "choice") return event;
  const options = event.options.map((one) => ({ ...one, detail: actionOf(chat, one.action)?.summary }));
  return { ...event, options };
}

async function eventsAfter(tx: Sql, { id, lastSeq }: Conversation, after: number): Promise<NumberedEvent[]> {
  if (!(after < lastSeq)) return [];
  const { conversationId, seq, event } = conversationEvents;
  const rows = await tx
    .select({ seq, event })
    .from(conversationEvents)
    .where(
      and(
        eq(conversationId, id),
        gt(seq, Math.max(Math.floor(after), lastSeq - eventsShown)),
        lte(seq, lastSeq),
      ),
    )
    .orderBy(asc(seq));
  return rows.map((row) => ({ seq: row.seq, event: row.event as ChatEvent }));
}
