import type { Button } from "@prokura/core";
import { conversationEvents, type Sql, type Trace, traces } from "@prokura/db";
import { and, desc, eq, inArray, sql } from "drizzle-orm";
import type { Chat } from "../chat";
import type { ChatEvent, EventOf } from "../protocol";

/** What the person last said, and what the reply to it asks of them. */
export interface Exchange {
  said: string;
  choice?: EventOf<"choice">;
  form?: EventOf<"form">;
}

export interface Offered extends Button {
  /** It answers a question, rather than suggesting a next step. */
  isAnswer?: boolean;
  /** The action that reads the message again once this is done. */
  resumes?: string;
}

const mostInReply = 8;

/** The latest first. */
export async function lastExchanges(tx: Sql, chat: Chat): Promise<Exchange[]> {
  const events = await latestEvents(tx, chat, ["user", "choice", "form"], 4);
  const exchanges: Exchange[] = [];
  for (const one of events.reverse()) {
    if (one.type === "user") exchanges.unshift({ said: one.text.en });
    else Object.assign(exchanges[0] ?? {}, { [one.type]: one });
  }
  return exchanges;
}

/** The buttons that the reply to the person's last words shows. */
export async function lastButtons(tx: Sql, chat: Chat): Promise<Offered[]> {
  const events = await latestEvents(tx, chat, ["user", "guide", "report"], mostInReply);
  const at = events.findIndex(({ type }) => type === "user");
  return events.slice(0, at < 0 ? undefined : at).flatMap((event): Offered[] => {
    if (event.type === "report") return event.report.buttons ?? [];
    const { buttons = [], resumes } = event as EventOf<"guide">;
    return buttons.map((button) => ({
      ...button,
      isAnswer: true,
      resumes:
        "action" in button.command && button.command.action === resumes?.after ? resumes.action : undefined,
    }));
  });
}

/** The address of what the latest report was about. */
export async function lastReported(tx: Sql, chat: Chat): Promise<string | undefined> {
  const [last] = await latestEvents(tx, chat, ["report"], 1);
  return last?.type === "report" ? last.report.url : undefined;
}

async function latestEvents(
  tx: Sql,
  { actor }: Chat,
  types: ChatEvent["type"][],
  count: number,
): Promise<ChatEvent[]> {
  const { conversationId, seq, event } = conversationEvents;
  const rows = await tx
    .select({ event })
    .from(conversationEvents)
    .where(and(eq(conversationId, actor.conversationId), inArray(sql`${event} ->> 'type'`, types)))
    .orderBy(desc(seq))
    .limit(count);
  return rows.map((row) => row.event as ChatEvent);
}

/** Whether the reply to what the person last said holds a link. */
export async function showsLink(tx: Sql, id: string): Promise<boolean> {
  const { conversationId, seq, event } = conversationEvents;
  const type = sql<string>`${event} ->> 'type'`;
  const [last] = await tx
    .select({ type })
    .from(conversationEvents)
    .where(and(eq(conversationId, id), sql`${type} in ('user', 'link')`))
    .orderBy(desc(seq))
    .limit(1);
  return last?.type === "link";
}

export async function lastTrace(tx: Sql, { actor }: Chat): Promise<Pick<Trace, "id" | "mode"> | undefined> {
  const [trace] = await tx
    .select({ id: traces.id, mode: traces.mode })
    .from(traces)
    .where(eq(traces.conversationId, actor.conversationId))
    .orderBy(desc(traces.createdAt))
    .limit(1);
  return trace;
}
