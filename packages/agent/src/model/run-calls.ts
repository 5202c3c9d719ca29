import type { BetaToolUseBlockParam } from "@anthropic-ai/sdk/resources/beta/messages";
import { type Context, type Result, resultAsJson, runAction } from "@prokura/core";
import { conversations } from "@prokura/db";
import { sql } from "drizzle-orm";
import { act } from "../act";
import { eventsFor } from "../activity";
import { type Chat, notingChat } from "../chat";
import { isEdit } from "../scope/flows";
import { isFlat, withActions } from "../scope/holding";
import { addToTrace, tracedCall } from "../trace";
import { note } from "../transcript";
import { resultBlock } from "./blocks";
import { knownRevision, type Message, openCalls } from "./history";
import { appendMessages } from "./messages";
import { navigationFor } from "./navigate";
import type { Step } from "./next-step";
import { holdingIn, offerMessages } from "./offers";

const notOffered: Result = {
  outcome: "refused",
  problems: [
    {
      code: "notOffered",
      message: {
        de: "Dieses Werkzeug steht dem Assistenten hier nicht zur Verfügung.",
        en: "The assistant does not have this tool here.",
      },
    },
  ],
};

/** In order, each in a transaction of its own. */
export async function runCalls(run: Chat, first: Step, signal: AbortSignal): Promise<void> {
  let step = first;
  for (const call of openCalls(first.history)) {
    signal.throwIfAborted();
    const stored = await (navigationFor(call) ? runNavigation : runCall)(run, step, call);
    step = { ...step, history: [...step.history, ...stored], holding: holdingIn(stored) ?? step.holding };
  }
}

function runNavigation(run: Chat, step: Step, call: BetaToolUseBlockParam): Promise<Message[]> {
  return notingChat(run, async (context) => {
    const {
      result = {},
      failed = false,
      events = [],
      holding,
      correction,
    } = (await navigationFor(call)?.(context, run, step)) ?? {};
    await note(context.tx, run, events);
    const traced = { action: call.name, outcome: failed ? "refused" : "done" } as const;
    await addToTrace(context.tx, step.traceId, { call: traced, correction, offered: holding?.tools });
    return appendMessages(context.tx, run, [
      { kind: "result", blocks: [resultBlock(call.id, result, failed)] },
      ...(holding ? offerMessages(run.platform, step.scope, holdingIn(step.history), holding) : []),
    ]);
  });
}

async function runCall(
  run: Chat,
  { history, scope, holding, locale, traceId }: Step,
  call: BetaToolUseBlockParam,
): Promise<Message[]> {
  // What the model sees is no guard: only what it holds runs, and the runner checks the entitlement again.
  const id = scope.idsByToolName.get(call.name) ?? "";
  const { action, room } = (holding.tools.includes(id) && scope.actions.get(id)) || {};
  let stored: Message[] = [];

  async function keep(context: Context, result: Result): Promise<void> {
    const sheet = result.state && (await room?.flow?.load(context))?.sheet;
    const awaited =
      result.outcome === "proposed" ? sql`${conversations.awaited} || ${result.proposalId}::uuid` : undefined;
    const wrote = action?.writes && result.outcome === "done";
    const filled = wrote && room?.flow && isEdit(room.flow, id) ? room : undefined;
    const focus = filled && sql`${conversations.focus} || jsonb_build_object('room', ${filled.id}::text)`;
    await note(context.tx, run, await eventsFor(context, scope, { action, room, result, sheet }), {
      awaited,
      focus,
    });
    await addToTrace(context.tx, traceId, { call: tracedCall(id || "unknown", result) });
    // A flow that was started from beside another brings its tools. Without a revision, its record follows too.
    const enters = filled && filled.id !== holding.flow && !isFlat(run.platform);
    stored = await appendMessages(context.tx, run, [
      {
        kind: "result",
        revision: wrote && !enters ? context.revision : null,
        blocks: [resultBlock(call.id, resultAsJson(result, locale), result.outcome === "refused")],
      },
      ...(enters ? offerMessages(run.platform, scope, holding, withActions(scope, holding, [], filled)) : []),
    ]);
  }

  // With `seen`, what a person changed while the model was writing is not overwritten.
  const seen = knownRevision(history);
  await act(
    run,
    async (options) =>
      action
        ? runAction(run.platform, run.actor, { action: action.id, input: call.input }, { ...options, seen })
        : notOffered,
    keep,
  );
  return stored;
}
