import type { Button } from "@prokura/core";
import type { EventOf } from "../protocol";
import type { Intent } from "../typed/intent";
import { optionIn, prefill } from "../typed/prefill";
import type { Routed } from "../typed/routed";
import { isQuestion, isRequest, isSmallTalk, isUnsure } from "../typed/talk";
import { wordsOf } from "../typed/words";
import { formForRest, formWith, readingOf } from "./from-sentence";
import type { Turn } from "./turn";

// What is typed below a form or a row of buttons may be meant for them.

/** A value belongs in the form. Where it is the last that was missing, the form is sent. */
export async function intoForm(
  turn: Turn,
  text: string,
  form: EventOf<"form">,
  { sure }: Routed,
): Promise<Intent[] | undefined> {
  const { fields, carried, filled, asks } = form;
  if ((isQuestion(text) || (isRequest(text) && (sure || !asks))) && sure !== form.action) return undefined;
  const action = turn.scope.actions.get(form.action)?.action;
  if (!asks || !action) {
    const found = prefill(text, fields);
    return Object.keys(found).length > 0
      ? [{ show: { ...form, filled: { ...filled, ...found } } }]
      : undefined;
  }
  // "Acme, three days at 800" answers several at once.
  const { input, question } = await readingOf(turn, action, text);
  const read = Object.entries(input).filter(([, value]) => value !== null);
  const saysSeveral = asks.length > 1 && read.length > 1 && read.some(([path]) => asks.includes(path));
  if (saysSeveral && question) return [{ open: action.id }];
  const found = saysSeveral
    ? Object.fromEntries(read)
    : answerTo(
        text,
        fields.filter(({ path }) => asks.includes(path)),
      );
  if (Object.keys(found).length === 0) return undefined;
  const open = asks.filter((path) => !saysSeveral || path in input);
  const given = { ...Object.fromEntries(open.map((path) => [path, null])), ...found, ...carried, ...filled };
  const rest = formForRest(action, fields, given);
  return [
    rest
      ? { show: rest }
      : { send: { action: action.id, input: given }, form: formWith(action, fields, given) },
  ];
}

/** Words that name no field are the answer to the first, if it takes words. */
function answerTo(text: string, fields: EventOf<"form">["fields"]): Record<string, string> {
  const [{ path = "", options, group } = {}] = fields;
  const found = prefill(group ? `${group.label.en}: ${text}` : text, fields);
  const isAnswer = Object.keys(found).length === 0 && !options && !isSmallTalk(text) && !isUnsure(text);
  return isAnswer ? { [path]: text } : found;
}

const longestName = 5;

/** "the one in Hamburg" presses the only button that says Hamburg. */
export async function pressByName(
  turn: Turn,
  text: string,
  buttons: Button[],
): Promise<Intent[] | undefined> {
  if (buttons.length < 2 || isQuestion(text) || isRequest(text) || wordsOf(text).length > longestName)
    return undefined;
  const named = optionIn(
    text,
    buttons.map(({ label }, index) => ({ value: String(index), label })),
  );
  const command = buttons[Number(named)]?.command;
  const action = command && "action" in command ? turn.scope.actions.get(command.action)?.action : undefined;
  if (!command || !("action" in command) || !action?.fromSentence) return undefined;
  const form = formForRest(action, await turn.formOf(action), { ...(command.input as object) });
  return [form ? { show: form } : command];
}
