import type { Context } from "@prokura/core";
import type { Chat, OpenChat } from "../chat";
import { entitledScope, type Scope } from "../scope/scope";
import type { Focus } from "./focus";
import { placeOf } from "./place";
import { loadScene, type Scene } from "./scene";

/** Where a guided turn begins. */
export interface Stage {
  scope: Scope;
  /** Undefined for a person or a company with no flow. */
  scene: Scene | undefined;
  focus: Focus;
  lastSeq: number;
}

export async function loadStage(context: Context, { platform }: Chat, open: OpenChat): Promise<Stage> {
  return {
    scope: entitledScope(platform, context),
    scene: await loadScene(context, open),
    focus: placeOf(context.company, open).focus,
    lastSeq: open.conversation.lastSeq,
  };
}
