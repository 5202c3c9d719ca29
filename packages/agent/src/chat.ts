import {
  anyRole,
  type Context,
  type Member,
  noting,
  type Room,
  reading,
  refuseAsNotFound,
} from "@prokura/core";
import { type Conversation, conversations } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { entitledScope } from "./scope/scope";

/** A conversation, and the person on whose behalf everything in it is done. */
export interface Chat {
  platform: Platform;
  actor: Member & { conversationId: string };
  /** Set for the model's run, whose writes fail once the conversation is no longer leased to it. */
  runId?: string;
}

export function chatOf(
  platform: Platform,
  { companyId, userId }: Pick<Member, "companyId" | "userId">,
  conversationId: string,
): Chat {
  if (!z.guid().safeParse(conversationId).success) refuseAsNotFound();
  return { platform, actor: { companyId, userId, via: "agent", conversationId } };
}

export function topicOf({ actor }: Chat): string {
  return `chat:${actor.conversationId}`;
}

type Work<Result> = (context: Context) => Promise<Result>;

export function readingChat<Result>({ platform, actor }: Chat, work: Work<Result>): Promise<Result> {
  return reading(platform, { actor, roles: anyRole }, work);
}

export function notingChat<Result>({ platform, actor }: Chat, work: Work<Result>): Promise<Result> {
  return noting(platform, { actor, roles: anyRole }, work);
}

export interface OpenChat {
  conversation: Conversation;
  /** The rooms that the person may use, with only the actions that they may use. */
  rooms: Room[];
  /** The room whose page they have open. */
  page?: string;
}

export async function openChat(
  context: Context,
  { platform, actor }: Chat,
  page?: string,
): Promise<OpenChat> {
  const [conversation] = await context.tx
    .select()
    .from(conversations)
    .where(and(eq(conversations.id, actor.conversationId), eq(conversations.userId, actor.userId)));
  return {
    conversation: conversation ?? refuseAsNotFound(),
    rooms: entitledScope(platform, context).rooms,
    page,
  };
}

export function isFallingBack({ guidedUntil }: Conversation): boolean {
  return guidedUntil !== null && guidedUntil > new Date();
}
