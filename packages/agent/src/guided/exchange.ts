import { conversationEvents, type Sql, type Trace, traces } from "@prokura/db";
import { and, desc, eq, sql } from "drizzle-orm";
import type { Chat } from "../chat";
import type { ChatEvent, EventOf } from "../protocol";

/** What the person last said, and what the reply to it asks of them. */
export interface Exchange {
  said: string;
  choice?: EventOf<"choice">;
  form?: EventOf<"form">;
}

/** The latest first. */
export async function lastExchanges(tx: Sql, { actor }: Chat): Promise<Exchange[]> {
  const { conversationId, seq, event } = conversationEvents;
  const rows = await tx
    .select({ event })
    .from(conversationEvents)
    .where(
      and(eq(conversationId, actor.conversationId), sql`${event} ->> 'type' in ('user', 'choice', 'form')`),
    )
    .orderBy(desc(seq))
    .limit(4);
  const exchanges: Exchange[] = [];
  for (const one of rows.map((row) => row.event as ChatEvent).reverse()) {
    if (one.type === "user") exchanges.unshift({ said: one.text.en });
    else Object.assign(exchanges[0] ?? {}, { [one.type]: one });
  }
  return exchanges;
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

/** The turn that opened this action's form, if that is still on screen. */
export async function traceThatAsked(tx: Sql, chat: Chat, action: string): Promise<string | undefined> {
  const [last] = await lastExchanges(tx, chat);
  return last?.form?.action === action ? (await lastTrace(tx, chat))?.id : undefined;
}
