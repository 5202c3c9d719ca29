import type { Context, Locale } from "@prokura/core";
import { isAllowanceSpent } from "@prokura/services";
import type { Chat } from "../chat";
import type { Focus } from "../guided/focus";
import { flowsHeld, type Holding, withinScope } from "../scope/holding";
import type { FlowStanding } from "../scope/route-message";
import { type Scope, scopeFor } from "../scope/scope";
import { addToTrace } from "../trace";
import { lock, note } from "../transcript";
import { currentFacts } from "./facts";
import { flowsNow } from "./flows-now";
import { type Halt, halt } from "./halt";
import { type History, knownRevision, type Message, needsReply, openCalls, stepsInTurn } from "./history";
import { released } from "./lease";
import { appendMessages, loadMessages } from "./messages";
import { holdingIn, offerMessages } from "./offers";
import { isOutdated, rebuildIfDue } from "./rebuild";

export interface Step extends FlowStanding {
  /** Take up new input, run the open calls, or ask for a reply. */
  work: "input" | "calls" | "reply";
  history: History;
  waiting: Message[];
  scope: Scope;
  holding: Holding;
  locale: Locale;
  traceId: string | null;
}

/**
 * Reads what to do next from the stored history alone, which is why any instance can take a run up.
 * When there is nothing, it gives the lease back under the same lock that a new message has to take.
 */
export async function nextStep(context: Context, run: Chat): Promise<Step | undefined> {
  const { tx } = context;
  const { platform } = run;
  const { locale, traceId, focus } = await lock(tx, run);
  const { history, waiting } = await loadMessages(tx, run);
  const scope = scopeFor(platform, context);
  const holding = withinScope(platform, scope, holdingIn(history));
  const step = { history, waiting, scope, holding, locale, traceId };

  if (openCalls(history).length > 0) return { ...step, work: "calls" };
  if (waiting.length > 0)
    return { ...step, work: "input", ...(await flowsNow(context, run, step, (focus as Focus).room)) };
  if (!needsReply(history)) {
    await addToTrace(tx, traceId, { rests: true });
    return void (await note(tx, run, [], released));
  }

  const limit = await limitReached(context, run, history);
  if (limit) return void (await halt(tx, run, limit, released));
  // The model's own call may have changed what kind of company this is, and a person its record.
  const kept = isOutdated(history, scope) ? await rebuildIfDue(tx, run, step) : history;
  const news = [
    ...(knownRevision(kept) === context.revision
      ? []
      : [await currentFacts(context, flowsHeld(platform, scope, holding), locale)]),
    ...offerMessages(platform, scope, holdingIn(kept), holding),
  ];
  return { ...step, work: "reply", history: [...kept, ...(await appendMessages(tx, run, news))] };
}

async function limitReached(
  { tx }: Context,
  { platform }: Chat,
  history: History,
): Promise<Halt | undefined> {
  const { limits } = platform.settings;
  if (stepsInTurn(history) >= limits.steps) return "stepLimit";
  return (await isAllowanceSpent(tx, limits)) ? "allowanceSpent" : undefined;
}
