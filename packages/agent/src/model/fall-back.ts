import { sql } from "drizzle-orm";
import { hasWaitingCard } from "../act";
import { type Chat, notingChat, openChat } from "../chat";
import { type Exchange, lastExchanges } from "../guided/exchange";
import { type GuidedInput, guidedTurn } from "../guided/guided-turn";
import { loadStage } from "../guided/stage";
import { recognise } from "../records";
import { note } from "../transcript";
import { sentenceIn } from "./blocks";
import { stepsInTurn } from "./history";
import type { Step } from "./next-step";

/** So that an outage does not cost every message the SDK's retries. */
export const guidedMinutes = 1;

/** The message answered the model, not guided mode's question, and must not be stored as the answer to that. */
const unasked = "none";

/** The model is out of reach. Guided mode takes the message, unless the model had already begun to act on it. */
export async function fallBackToGuided(run: Chat, { history, locale }: Step): Promise<void> {
  const last = history.findLast(({ kind }) => kind === "input");
  const sentence = sentenceIn(last ? [last] : []);
  const { text } = sentence;
  const { stage, recognised, cardWaits, exchanges, traceId } = await notingChat(run, async (context) => {
    const open = await openChat(context, run);
    const conversation = await note(context.tx, run, [], {
      guidedUntil: sql`now() + make_interval(mins => ${guidedMinutes})`,
      focus: { ...(open.conversation.focus as object), told: "outage" },
    });
    const stage = await loadStage(context, run, { ...open, conversation });
    return {
      stage: { ...stage, open: sentence.open },
      recognised: await recognise(context, stage.scope, sentence),
      cardWaits: await hasWaitingCard(context, run),
      exchanges: await lastExchanges(context.tx, run),
      traceId: conversation.traceId,
    };
  });
  if (!last || stepsInTurn(history) > 0) return;
  const input = text
    ? { text, asked: unasked, recognised, cardWaits, isShown: true }
    : choiceIn(exchanges, traceId);
  if (input) await guidedTurn(run, stage, { input, locale, absence: "outage" });
}

/** Where the last thing said was the answer to a choice. */
function choiceIn([answer, asked]: Exchange[], traceId: string | null): GuidedInput["input"] | undefined {
  const option = asked?.choice?.options.find(({ label }) => label.en === answer?.said);
  return asked && option && { chosen: { action: option.action, text: asked.said, traceId } };
}
