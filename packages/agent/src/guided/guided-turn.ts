import { type Call, type Command, type Locale, refuse, type Text } from "@prokura/core";
import type { Chat } from "../chat";
import { halts } from "../model/halt";
import type { ChatEvent, ChatInput } from "../protocol";
import { answerAt } from "../typed/answer";
import { carryOut, goTo, skip } from "./carry-out";
import { bearsOn, echo, formInWords, inWords } from "./echo";
import type { Absence } from "./focus";
import { formForRest } from "./from-sentence";
import type { Origin } from "./origin";
import { phrases } from "./phrases";
import { pathLabel } from "./question";
import { topicOnScreen } from "./scene";
import type { Stage } from "./stage";
import type { Topic } from "./topics";
import { Turn } from "./turn";
import { type Chosen, chosenTurn, type Typed, typedTurn } from "./typed-turn";

type Control = Exclude<ChatInput, { text: string } | { choose: string }> & Origin;

export interface GuidedInput {
  input: Control | Typed | { chosen: Chosen };
  locale: Locale;
  /** Why no model answers. Undefined for a control while one is connected. */
  absence: Absence | undefined;
}

const notices: Record<Absence, Text> = {
  noModel: phrases.noModel,
  allowanceSpent: halts.allowanceSpent,
  outage: halts.unreachable,
};

const said = (text: Text): ChatEvent => ({ type: "user", text });

/** A turn without the model: a control, or typed words that rules and the router understand. */
export async function guidedTurn(chat: Chat, stage: Stage, given: GuidedInput): Promise<void> {
  const { input, locale, absence } = given;
  const { focus, scene } = stage;
  const turn = new Turn(chat, stage, locale);
  const notice: ChatEvent[] =
    absence && absence !== focus.told ? [{ type: "notice", text: notices[absence] }] : [];
  turn.focus = { ...focus, among: undefined, askedBack: undefined, told: absence ?? focus.told };

  if ("text" in input) return typedTurn(turn, stage, input, notice);
  if ("chosen" in input) {
    turn.say(...notice);
    return chosenTurn(turn, input.chosen);
  }
  const topic =
    scene && topicOnScreen(scene, "skip" in input ? input.skip : "goTo" in input ? undefined : input.asked);
  if ("command" in input) {
    const { command, seen } = input;
    turn.say(...notice);
    await ("action" in command ? call(turn, command, seen, input) : answer(turn, topic, command, seen));
  } else if ("goTo" in input) {
    const { sheet } = turn.scene.evaluation;
    const value = topic?.kind === "among" && topic.paths.includes(input.goTo) ? topic.value : undefined;
    turn.say(
      ...(bearsOn(topic, input) ? echo(turn.scene, topic) : []),
      said(pathLabel(sheet, input.goTo) ?? refuse("unknownField", phrases.gone)),
      ...notice,
    );
    await (value ? carryOut(turn, answerAt(sheet, input.goTo, value), value) : goTo(turn, input.goTo));
  } else {
    turn.say(...echo(turn.scene, topic), said(phrases.later), ...notice);
    skip(turn, topic?.id ?? refuse("unknownField", phrases.gone));
  }
  await turn.endUnder(input.traceId);
}

/** A button, or an action's form. It is asked for by the agent, so it meets the same gate as the model's call. */
async function call(turn: Turn, command: Call, seen: number | undefined, origin: Origin): Promise<void> {
  const { action, room } = turn.scope.actions.get(command.action) ?? {};
  if (room && command.action === room.flow?.declaration.start.id) await turn.enter(room);
  const fields = action ? await turn.formOf(action) : [];
  const words = action ? formInWords(action.label, fields, command.input) : phrases.noAnswer;
  const { isForm, button } = origin;
  if (!button || !action?.fromSentence)
    return void (await turn.run(command, { seen, isForm, pressed: () => [said(words)] }));

  const form = formForRest(action, fields, { ...(command.input as object) });
  if (form) return turn.say(said(button.label), form);
  await turn.run(command, { seen, pressed: () => [said(button.label)] });
  if (button.resumes) await carryOut(turn, [{ open: button.resumes, isPlain: true }], origin.said ?? "");
}

async function answer(
  turn: Turn,
  topic: Topic | undefined,
  command: Exclude<Command, Call>,
  seen: number | undefined,
): Promise<void> {
  const { scene } = turn;
  const { sheet } = scene.evaluation;
  const answers = bearsOn(topic, command);
  if (answers) refuseIfEmpty(topic, command);
  await turn.run(command, {
    seen,
    pressed: (after = sheet) => [
      ...(answers ? echo(scene, topic) : []),
      said(inWords(command, sheet, after, !answers)),
    ],
  });
}

/** Continue was pressed with nothing filled in. */
function refuseIfEmpty(topic: Topic | undefined, command: Command): void {
  if (topic?.kind !== "fields" || !("answers" in command)) return;
  const { entry, names } = topic;
  const open = entry
    .unanswered()
    .filter((name) => names.includes(name))
    .map((name) => `${entry.path}.${name}`);
  const isEmpty = open.every((path) => command.answers[path] === null || command.answers[path] === "");
  if (open.length > 0 && isEmpty) refuse("answerNeeded", phrases.answerNeeded, { field: open[0] });
}
