import { type CompanyKind, isUndecided, type Member, type Text } from "@prokura/core";
import { type Conversation, conversationEvents, type Sql } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, asc, eq, gt, lte } from "drizzle-orm";
import { actionOf } from "./act";
import { type Chat, chatOf, isFallingBack, type OpenChat, openChat, readingChat } from "./chat";
import type { Focus } from "./guided/focus";
import { placeOf } from "./guided/place";
import { liveQuestion, loadScene } from "./guided/scene";
import type { ChatEvent, ChatState, NumberedEvent } from "./protocol";
import { flowRooms } from "./scope/flows";

/** How far back a transcript is shown. */
const eventsShown = 2000;
const mostStarters = 3;

/** The state as it stands, and the events numbered above `after`. Refuses what is not the person's own. */
export async function readChat(
  platform: Platform,
  member: Member,
  { conversationId, after, page }: { conversationId: string; after: number; page?: string },
): Promise<{ state: ChatState; events: NumberedEvent[] }> {
  const chat = chatOf(platform, member, conversationId);
  return readingChat(chat, async (context) => {
    const open = await openChat(context, chat, page);
    const { conversation, rooms } = open;
    const scene = await loadScene(context, open);
    const state: ChatState = {
      conversationId,
      mode: !platform.settings.model ? "guided" : isFallingBack(conversation) ? "fallback" : "model",
      running: conversation.runId !== null,
      question: scene && (await liveQuestion(context, scene, rooms)),
      starters: conversation.lastSeq === 0 ? startersFor(context.company, open) : [],
      room: (conversation.focus as Focus).room,
    };
    const events = await eventsAfter(context.tx, conversation, after);
    return { state, events: events.map(({ seq, event }) => ({ seq, event: explained(chat, event) })) };
  });
}

/** Those of the room at hand first. A company that has yet to choose also gets one for each other way to begin. */
function startersFor(company: CompanyKind, open: OpenChat): Text[] {
  const { room } = placeOf(company, open).focus;
  const ahead = open.rooms.filter(({ flow }) => !company.submitted.includes(flow?.declaration.id ?? ""));
  const others = ahead.filter(({ id }) => id !== room);
  const own = [...ahead.filter(({ id }) => id === room), ...others].flatMap(({ starters = [] }) => starters);
  const ways = isUndecided(company) ? flowRooms(others).flatMap(({ starters }) => starters?.[0] ?? []) : [];
  return [...new Set([...own.slice(0, mostStarters), ...ways])];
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
