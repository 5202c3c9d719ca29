import type { Context } from "@prokura/core";
import type { TracedRouting } from "@prokura/db";
import { type Chat, notingChat, readingChat } from "../chat";
import { recognise } from "../records";
import { flowsHeld, type Holding, inRoom, withActions } from "../scope/holding";
import { type Routed, routeMessage } from "../scope/route-message";
import { toolName } from "../scope/tools";
import { openTrace } from "../trace";
import { note } from "../transcript";
import { dataBlock, dataIn, sentenceIn } from "./blocks";
import { currentFacts, knowsDayAndLanguage } from "./facts";
import { knownRevision } from "./history";
import { appendMessages, asInput, deleteMessages } from "./messages";
import type { Step } from "./next-step";
import { holdingIn, offerMessages } from "./offers";
import { rebuildIfDue } from "./rebuild";
import { secondOpinion } from "./second-opinion";

interface Decision extends Pick<Routed, "holding" | "question"> {
  routing?: TracedRouting;
}

/** Opens a turn: routes what the person said, and lays out record, words and tools for the model. */
export async function takeInput(run: Chat, step: Step, signal: AbortSignal): Promise<void> {
  const [traceId, createdAt] = [crypto.randomUUID(), new Date()];
  const decision = await decideOffer(run, step, { traceId, signal });
  signal.throwIfAborted();
  await notingChat(run, async (context) => {
    const { holding, routing, question } = decision;
    const { lastSeq } = await note(context.tx, run, [], { traceId });
    await openTrace(context.tx, run, {
      id: traceId,
      mode: "model",
      afterSeq: lastSeq,
      createdAt,
      routing,
      offered: holding.tools,
    });
    await layOut(context, run, step, holding);
    if (question) await ask(context, run, step, question);
  });
}

async function decideOffer(
  run: Chat,
  step: Step,
  turn: { traceId: string; signal: AbortSignal },
): Promise<Decision> {
  const { platform } = run;
  const { scope, holding, underWay, waiting, history } = step;
  const { scoping } = platform.settings;
  if (scoping === "rooms" && underWay && !holding.room)
    return { holding: inRoom(platform, scope, holding, underWay) };
  const sentence = sentenceIn(waiting);
  const { text } = sentence;
  if (scoping !== "router" || !text) return { holding };

  const began = performance.now();
  const recognised = [...scope.rooms, ...scope.awaitingLegalForm].some((room) => room.recognise)
    ? await readingChat(run, (context) => recognise(context, scope, sentence))
    : undefined;
  const routed = routeMessage(platform, scope, holding, text, { ...step, recognised });
  const picked = routed.wantsSecondOpinion ? await secondOpinion(run, scope, text, turn) : undefined;
  const { candidates, unsure } = routed.routing;
  // Words typed under an open question are its answer, which the model can read. Asking again would go in circles.
  const open = history.slice(-1).flatMap((last) => dataIn<{ between?: string[] }>("event", last))[0]?.between;
  const isOpen = routed.question?.between.every((id) => open?.includes(toolName(id)));
  const question = isOpen ? undefined : routed.question;
  return {
    holding: picked?.length ? withActions(scope, holding, picked) : routed.holding,
    question,
    routing: {
      candidates,
      unsure,
      asked: question?.between,
      secondOpinion: routed.wantsSecondOpinion ? (picked ?? "unavailable") : undefined,
      milliseconds: Math.round((performance.now() - began) * 100) / 100,
    },
  };
}

async function layOut(
  context: Context,
  run: Chat,
  { history, waiting, scope, locale }: Step,
  holding: Holding,
): Promise<void> {
  const { tx } = context;
  const { platform } = run;
  await deleteMessages(tx, waiting);
  const kept = await rebuildIfDue(tx, run, { scope, history, holding });
  const before = holdingIn(kept);
  const isKnown =
    knownRevision(kept) === context.revision &&
    before?.flow === holding.flow &&
    knowsDayAndLanguage(kept, locale);
  await appendMessages(tx, run, [
    ...(isKnown ? [] : [await currentFacts(context, flowsHeld(platform, scope, holding), locale)]),
    ...waiting.map(asInput),
    ...offerMessages(platform, scope, before, holding),
  ]);
}

/** Ends the turn before the model is asked, so nothing can be written until the person has answered. */
async function ask(
  { tx }: Context,
  run: Chat,
  { scope }: Step,
  { text, between }: NonNullable<Decision["question"]>,
): Promise<void> {
  const options = between
    .flatMap((id) => scope.actions.get(id)?.action ?? [])
    .map(({ id, label }) => ({ action: id, label }));
  await note(tx, run, [{ type: "choice", text, options }]);
  const told = dataBlock("event", { userWasAsked: text.en, between: between.map(toolName) });
  await appendMessages(tx, run, [{ kind: "halt", blocks: [told] }]);
}
