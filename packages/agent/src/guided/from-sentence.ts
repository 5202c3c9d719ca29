import {
  type Action,
  type Button,
  type Call,
  type FieldView,
  inputSchemaOf,
  type Problem,
  type Reading,
} from "@prokura/core";
import { readingChat } from "../chat";
import type { ChatEvent, EventOf } from "../protocol";
import type { Intent } from "../typed/intent";
import { prefill } from "../typed/prefill";
import type { Turn } from "./turn";

type Input = Record<string, unknown>;

export async function readingOf({ chat, open }: Turn, action: Action, text: string): Promise<Reading> {
  const read = await readingChat(chat, async (context) => action.fromSentence?.(context, { text, open }));
  const given = Object.entries(read?.input ?? {}).filter(([, value]) => value !== undefined);
  return { ...read, input: Object.fromEntries(given) };
}

/**
 * For an action that reads sentences itself: its question, the call, or a form that asks for the rest.
 * What no card or preview would show first is written straight from a sentence only if that `isPlain`.
 */
export async function fromSentence(
  turn: Turn,
  action: Action,
  text: string,
  isPlain: boolean,
): Promise<Intent[]> {
  const { input, needsForm, question } = await readingOf(turn, action, text);
  if (question) {
    const resumes = question.detour ? { after: question.detour, action: action.id } : undefined;
    return [{ show: { type: "guide", text: question.text, buttons: question.buttons, resumes } }];
  }
  const fields = await turn.formOf(action);
  const given = { ...fromOpenRecord(turn, neededKeys(action)), ...input };
  if (needsForm) return [{ show: formWith(action, fields, { ...prefill(text, fields), ...given }) }];
  const isLink = [...turn.chat.platform.catalog.submissions.values()].some(
    ({ submission }) => submission.action.id === action.id,
  );
  const writesUnseen = action.writes && action.confirmation === "execute" && !isLink;
  const form =
    formForRest(action, fields, given) ?? (writesUnseen && !isPlain && formWith(action, fields, given));
  return [form ? { show: form } : { action: action.id, input: given }];
}

/** Only where the action cannot do without, so that an open record never narrows a list unasked. */
export function fromOpenRecord({ open }: Turn, needed: string[]): Record<string, string> {
  return Object.fromEntries(Object.entries(open).filter(([key]) => needed.includes(key)));
}

export function neededKeys(action: Action, fields: FieldView[] = []): string[] {
  const { required = [] } = inputSchemaOf(action);
  return [
    ...required,
    ...fields.flatMap(({ path, optional, value }) => (!optional && value === null ? path : [])),
  ];
}

/** Undefined where nothing is missing. */
export function formForRest(action: Action, fields: FieldView[], input: Input): EventOf<"form"> | undefined {
  const needed = [...neededKeys(action), ...Object.keys(input)];
  const asks = fields
    .map(({ path }) => path)
    .filter((path) => needed.includes(path) && (input[path] ?? null) === null);
  return asks.length > 0 ? { ...formWith(action, fields, input), asks } : undefined;
}

/** What has no field travels with the form unseen. */
export function formWith(action: Action, fields: FieldView[], input: Input): EventOf<"form"> {
  const given = Object.entries(input).filter(([, value]) => value !== null);
  const isShown = ([key]: [string, unknown]): boolean => fields.some(({ path }) => path === key);
  return {
    type: "form",
    action: action.id,
    title: action.label,
    fields,
    filled: Object.fromEntries(given.filter(isShown).map(([key, value]) => [key, String(value)])),
    carried: Object.fromEntries(given.filter((entry) => !isShown(entry))),
  };
}

/** A refusal that offers choices is a question, and each answer the same call again. */
export function askingBack({ action, input }: Call, problems: Problem[]): ChatEvent | undefined {
  const [{ message, field, choices = [] } = {}, another] = problems;
  if (!message || !field || field.includes(".") || choices.length === 0 || another) return undefined;
  const buttons = choices.map(
    ({ value, label }): Button => ({
      label,
      command: { action, input: { ...(input as Input), [field]: value } },
    }),
  );
  return { type: "guide", text: message, buttons };
}
