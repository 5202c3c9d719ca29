import {
  type Action,
  type Button,
  type Entry,
  filingStatusWords,
  isFrozen,
  type Sheet,
  sectionsEditedBy,
  viewEntry,
} from "@prokura/core";
import { isBlank } from "../guided/blank-items";
import { phrases, stillOpen } from "../guided/phrases";
import { questionsIn } from "../guided/topics";
import { editsOf } from "../scope/flows";
import type { Intent, Reader, Situation } from "./intent";
import { isHedged, isQuestion, isRequest } from "./talk";
import { besidesOwner, entriesIn, namesItem, nounsOf } from "./targets";
import { besides, isFiller, wordsOf } from "./words";

// A flow's own actions need no form of their own: its questions and its buttons are their form.

type InFlow = Pick<Situation, "room" | "flow" | "evaluation">;

/** Undefined for an action that is not the flow's to handle. */
export function inFlow(text: string, action: Action, where: InFlow): Intent[] | undefined {
  const { room, flow, evaluation } = where;
  const { id } = action;
  const { get, start, submitWith, sections } = flow.declaration;
  if (action.form || !room.actions.includes(action)) return undefined;
  const command = { action: id, input: {} };
  if (id === get.id || (id === start.id && evaluation.record)) return [progress(where)];
  if (id === submitWith) {
    if (isHedged(text) || !evaluation.record) return [{ say: phrases.onlyYouSubmit }];
    return isFrozen(evaluation.state.status) ? [command] : [{ say: phrases.onlyYouSubmit }, command];
  }

  const sharing = sectionsEditedBy(sections, id);
  if (sharing.length > 0 && !sharing.some((key) => evaluation.sheet.isOn(key)))
    return [{ say: phrases.notAsked }];
  const meant = sectionsNamed(text, evaluation.sheet, sharing);
  if (meant.length > 1)
    return [{ among: { paths: meant.flatMap((key) => placesIn(evaluation.sheet, key)) } }];

  for (const [key, section] of Object.entries(sections)) {
    if (sharing.includes(key) && !meant.includes(key)) continue;
    const entries = evaluation.sheet.entriesOf(key);
    const items = namedIn(text, entries).filter((entry) => !isBlank(entry));
    if (section.kind === "list" && section.itemActions?.some((one) => one.action === id))
      return pickOne(items.flatMap((item) => itemButtons(where, item, id)));
    if (!editsOf(section).includes(id)) continue;

    const edit = section.kind === "list" ? section.edit : undefined;
    if (edit && "remove" in edit && id === edit.remove.id)
      return pickOne(items.map((item) => ({ label: item.title(), command: { remove: item.path } })));
    const [item, another] = items;
    if (!item || (edit && "add" in edit && id === edit.add.id)) return [{ goTo: key }];
    const paths = another ? items.map(({ path }) => path) : questionsIn(item);
    return [{ among: { paths: edit && "set" in edit ? [...paths, key] : paths } }];
  }
  return [command];
}

/** Of the sections that apply, those whose title or items the message names, or else all. */
function sectionsNamed(text: string, sheet: Sheet, keys: string[]): string[] {
  const words = wordsOf(text).filter((word) => !isFiller(word));
  const isNamed = (entry: Entry): boolean =>
    namesItem(words, entry) || besides(words, nounsOf(entry)).length < words.length;
  const on = keys.filter((key) => sheet.isOn(key));
  const named = on.filter((key) => sheet.entriesOf(key).some(isNamed));
  return named.length > 0 ? named : on;
}

/** A single section, or a list's items and the list itself, to add to. */
function placesIn(sheet: Sheet, key: string): string[] {
  const entries = sheet.entriesOf(key).filter((entry) => !isBlank(entry));
  return [...new Set([...entries.map(({ path }) => path), key])];
}

/** Words that fit every flow alike, so that only the flow at hand can say which is meant, and the router cannot. */
const aboutAnyFlow = [
  ["get", /^(status|stand|progress|fortschritt|was fehlt|what (missing|left))$/],
  ["abandon", /^(start (over|again|afresh)|(neu|vorne?) (anfangen|beginnen)|vorne?|verwerfen|abandon)$/],
  ["link", /^(submit|send|preview|receipt|absenden|abschicken|einreichen|vorschau|beleg)$/],
] as const;

const counts = (word: string): boolean =>
  /^(was|again|neu)$/.test(word) || !(isFiller(word) || /^(still|noch|denn)$/.test(word));

export const readFlowWords: Reader = (text, situation) => {
  const { room, flow } = situation;
  const { get, abandon, submitWith } = flow.declaration;
  const said = wordsOf(text).filter(counts).join(" ");
  const [meant] = aboutAnyFlow.find(([, pattern]) => pattern.test(said)) ?? [];
  const id = meant && { get: get.id, abandon: abandon.id, link: submitWith }[meant];
  const action = room.actions.find((one) => one.id === id);
  return action && inFlow(text, action, situation);
};

/** "invite Ben": of the actions that the router offers, the one that the form has beside Ben. */
export const aboutItem: Reader = (text, situation) => {
  const words = wordsOf(text);
  if (!isRequest(text) || isHedged(text) || isQuestion(text)) return undefined;
  const [button, another] = entriesIn(situation.evaluation.sheet)
    .filter((item) => !isBlank(item) && namesItem(words, item))
    .filter((item) => besidesOwner(words, item).filter((word) => !isFiller(word)).length <= 1)
    .flatMap((item) => situation.routed.offers.flatMap(({ id }) => itemButtons(situation, item, id)));
  return button && !another ? [button.command] : undefined;
};

/** All of them, where the message names none. */
function namedIn(text: string, entries: Entry[]): Entry[] {
  const named = entries.filter((entry) => namesItem(wordsOf(text), entry));
  return named.length > 0 ? named : entries;
}

function itemButtons({ evaluation }: InFlow, item: Entry, id: string): Button[] {
  return viewEntry(evaluation, item)
    .buttons.filter(({ command }) => "action" in command && command.action === id)
    .map((button) => ({ ...button, detail: item.title() }));
}

function pickOne(buttons: Button[]): Intent[] {
  const [only, another] = buttons;
  if (!only) return [{ say: phrases.nothingToPick }];
  return another ? [{ say: phrases.whichOne, buttons }] : [only.command];
}

function progress({ evaluation: { sheet, state } }: InFlow): Intent {
  if (isFrozen(state.status)) return { say: filingStatusWords[state.status] ?? phrases.submitted };
  const open = sheet.sectionsOn().filter(([key]) => !state.sections[key]?.complete);
  return { say: open.length > 0 ? stillOpen(open.map(([, { title }]) => title)) : phrases.ready };
}
