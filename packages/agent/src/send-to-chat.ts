import { type Context, isRefusal, type Locale, type Member, refuse } from "@prokura/core";
import type { Conversation } from "@prokura/db";
import { isAllowanceSpent, type Platform } from "@prokura/services";
import { hasWaitingCard } from "./act";
import { chatOf, isFallingBack, notingChat, openChat } from "./chat";
import { readInput } from "./chat-input";
import { lastButtons, lastExchanges, lastTrace } from "./guided/exchange";
import type { Absence, Focus } from "./guided/focus";
import { type GuidedInput, guidedTurn } from "./guided/guided-turn";
import { originOf } from "./guided/origin";
import { phrases } from "./guided/phrases";
import { questionOnScreen } from "./guided/scene";
import { loadStage } from "./guided/stage";
import { startRun } from "./model/run";
import { tellChoice, tellModel } from "./model/tell-model";
import type { ChatInput, ChatReply } from "./protocol";
import { checkRate } from "./rate-limit";
import { newsOf, recognise } from "./records";
import { addToTrace } from "./trace";
import { lock, note } from "./transcript";

export interface Sending {
  conversationId: string;
  /** A `ChatInput`, as the browser sent it. */
  input: unknown;
  locale: Locale;
  /** The room whose page it was sent from. */
  page?: string;
  /** The id of the record that this page shows. */
  openId?: string;
}

/** Controls and guided turns are finished when this returns. A model's turn has been started. */
export async function sendToChat(platform: Platform, member: Member, sending: Sending): Promise<ChatReply> {
  try {
    await takeTurn(platform, member, sending);
    return { accepted: true };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { accepted: false, problems: error.problems };
  }
}

async function takeTurn(platform: Platform, member: Member, sending: Sending): Promise<void> {
  const { locale } = sending;
  const chat = chatOf(platform, member, sending.conversationId);
  const input = readInput(sending.input);

  const afterCommit = await notingChat(chat, async (context) => {
    const open = await openChat(context, chat, sending.page);
    await checkRate(context);
    const stage = await loadStage(context, chat, open, sending.openId);
    const absence = await absenceOf(context, platform, open.conversation, input);
    const guided = (given: GuidedInput["input"]) => () =>
      guidedTurn(chat, stage, { input: given, locale, absence });

    if ("choose" in input) {
      const { tx } = context;
      // Of two clicks, the second waits here and then finds the choice answered.
      await lock(tx, chat);
      const [{ said = "", choice } = {}] = await lastExchanges(tx, chat);
      const isOffered = choice?.options.some(({ action }) => action === input.choose);
      const { action } =
        (isOffered && stage.scope.actions.get(input.choose)) || refuse("choiceGone", phrases.choiceGone);
      const trace = await lastTrace(tx, chat);
      // A model that has come back knows nothing of what guided mode asked meanwhile.
      if (!absence && trace?.mode === "model") {
        const runId = await tellChoice(tx, chat, action);
        return () => startRun(chat, runId);
      }
      const traceId = trace?.id ?? null;
      await note(tx, chat, [{ type: "user", text: action.label }]);
      await addToTrace(tx, traceId, { correction: { by: "choice", action: action.id } });
      return guided({ chosen: { action: action.id, text: said, traceId } });
    }
    if ("command" in input && "action" in input.command) {
      return guided({ ...input, ...(await originOf(context.tx, chat, input.command)) });
    }
    if (!("text" in input)) return guided(input);
    if (absence) {
      const [last] = await lastExchanges(context.tx, chat);
      return guided({
        ...input,
        form: last?.form,
        answers: (await lastButtons(context.tx, chat)).filter(
          ({ isAnswer, resumes }) => isAnswer && !resumes,
        ),
        recognised: await recognise(context, stage.scope, { text: input.text, open: stage.open }),
        cardWaits: await hasWaitingCard(context, chat),
      });
    }
    const { scene } = stage;
    // Only a room that the person has chosen tells the model anything.
    const isChosen = sending.page ?? (open.conversation.focus as Focus).room;
    const focus = { ...stage.focus, room: isChosen && stage.focus.room };
    const question = scene && input.asked ? questionOnScreen(scene, input.asked) : undefined;
    const runId = await tellModel(context.tx, chat, {
      text: input.text,
      locale,
      question,
      focus,
      record: stage.record,
      news: await newsOf(context, stage.scope),
    });
    return () => startRun(chat, runId);
  });
  await afterCommit();
}

/** Why the model will not take this input. A control never needs it. */
async function absenceOf(
  { tx }: Context,
  { settings }: Platform,
  conversation: Conversation,
  input: ChatInput,
): Promise<Absence | undefined> {
  if (!settings.model) return "noModel";
  if (!("text" in input || "choose" in input)) return undefined;
  if (isFallingBack(conversation)) return "outage";
  return (await isAllowanceSpent(tx, settings.limits)) ? "allowanceSpent" : undefined;
}
