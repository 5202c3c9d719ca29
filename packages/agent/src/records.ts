import type { Context, OpenRecord, Report, Room, Sentence } from "@prokura/core";
import { changes } from "@prokura/db";
import { and, eq, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import type { ChatEvent } from "./protocol";
import { companyDetails, type Scope } from "./scope/scope";

// The records of rooms without a form. The agent knows them by the id that ends their address, and asks the rooms.

export function recordIdIn(url: string | undefined): string | undefined {
  return z.guid().safeParse(url?.split("/").at(-1)).data;
}

/** The id comes from the browser, so it counts only if a room of this person finds it in this company. */
export async function findRecord(
  context: Context,
  rooms: readonly Room[],
  id: string | undefined,
): Promise<OpenRecord | undefined> {
  if (!id || !z.guid().safeParse(id).success) return undefined;
  for (const room of rooms) {
    const record = await room.openRecord?.(context, id);
    if (record) return record;
  }
  return undefined;
}

/** The action that a room finds asked for in so many words, if the person may use it, or else the one that opens that room. */
export async function recognise(
  context: Context,
  scope: Scope,
  sentence: Sentence,
): Promise<string | undefined> {
  for (const room of scope.rooms) {
    const id = await room.recognise?.(context, sentence);
    if (id && scope.actions.has(id)) return id;
  }
  for (const room of scope.awaitingLegalForm)
    if (await room.recognise?.(context, sentence)) return companyDetails;
  return undefined;
}

export async function newsOf(context: Context, { rooms }: Scope): Promise<object[]> {
  const news: (object | undefined)[] = [];
  for (const room of rooms) news.push(await room.news?.(context));
  return news.filter((told) => told !== undefined);
}

/** A report on one record gets that record's next steps, and says whether `revision` has just made it. */
export async function reportEvent(
  context: Context,
  { rooms, actions }: Scope,
  report: Report,
  revision: number | undefined,
): Promise<ChatEvent> {
  const id = recordIdIn(report.url);
  if (!id) return { type: "report", report };
  const offered = [...(report.buttons ?? [])];
  if (offered.length === 0)
    for (const room of rooms) offered.push(...((await room.nextSteps?.(context, id)) ?? []));
  const buttons = offered.filter(({ command }) => !("action" in command) || actions.has(command.action));
  const made = and(eq(changes.rowId, id), sql`cardinality(${changes.path}) = 0`, isNull(changes.before));
  const isNew =
    revision !== undefined &&
    (await context.tx.$count(changes, and(eq(changes.revision, revision), made))) > 0;
  return { type: "report", report: { ...report, buttons }, isNew };
}
