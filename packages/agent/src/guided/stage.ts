import type { Context, OpenRecord, Sentence } from "@prokura/core";
import type { Chat, OpenChat } from "../chat";
import { findRecord, recordIdIn } from "../records";
import { entitledScope, type Scope } from "../scope/scope";
import { lastReported } from "./exchange";
import type { Focus } from "./focus";
import { placeOf } from "./place";
import { loadScene, type Scene } from "./scene";

/** Where a guided turn begins. */
export interface Stage {
  scope: Scope;
  /** Undefined for a person or a company with no flow. */
  scene: Scene | undefined;
  focus: Focus;
  /** The record on the page. */
  record?: OpenRecord;
  /** The input that "it" means. */
  open: Sentence["open"];
  lastSeq: number;
}

/** Where the page shows no record, the one that the latest report was about stands in. */
export async function loadStage(
  context: Context,
  chat: Chat,
  open: OpenChat,
  openId?: string,
): Promise<Stage> {
  const hasRecords = open.rooms.some(({ openRecord }) => openRecord);
  const id = hasRecords ? (openId ?? recordIdIn(await lastReported(context.tx, chat))) : undefined;
  const record = await findRecord(context, open.rooms, id);
  return {
    record: openId ? record : undefined,
    open: record?.input ?? {},
    scope: entitledScope(chat.platform, context),
    scene: await loadScene(context, open),
    focus: placeOf(context.company, open).focus,
    lastSeq: open.conversation.lastSeq,
  };
}
