import {
  type Button,
  type Choice,
  type Entry,
  type Evaluation,
  type Flow,
  filingStatusWords,
  type Note,
  type Sheet,
  type Text,
  viewEntry,
  viewNote,
} from "@prokura/core";
import { labelIn } from "../labels";
import type { Question } from "../protocol";
import { isBlank } from "./blank-items";
import { phrases, removing } from "./phrases";
import { type FieldsTopic, pathsOf, placesOf, type Topic } from "./topics";

/** A topic as the person sees it, but for its panels, which need the database. */
export function questionFor(flow: Flow, evaluation: Evaluation, topic: Topic): Question {
  const { sheet } = evaluation;
  const plain = { id: topic.id, fields: [], notes: [], panels: [], buttons: [], skippable: true };
  const link = (text: Text, label: Text): Question => ({
    ...plain,
    text,
    buttons: [{ label, command: { action: flow.declaration.submitWith, input: {} } }],
    skippable: false,
  });

  switch (topic.kind) {
    case "fields":
      return { ...plain, ...aboutFields(evaluation, topic) };
    case "rule":
      return { ...plain, ...aboutRule(sheet, topic.note) };
    case "among": {
      const note: Note = { code: "ambiguous", level: "informs", at: "", message: phrases.pickOne };
      const fixes = topic.paths.flatMap((path) => {
        const label = pathLabel(sheet, path);
        return label ? [{ path, label }] : [];
      });
      return { ...plain, text: phrases.whichOne, notes: [{ ...viewNote(sheet, note), fixes }] };
    }
    case "ready":
      return link(phrases.ready, phrases.toPreview);
    case "submitted":
      return link(filingStatusWords[evaluation.state.status] ?? phrases.submitted, phrases.toReceipt);
  }
}

function aboutFields(evaluation: Evaluation, topic: FieldsTopic): Pick<Question, "text"> & Partial<Question> {
  const { entry, names } = topic;
  const view = viewEntry(evaluation, entry);
  const field = entry.section.fields[names[0] ?? ""];
  const wording = field?.group ?? field;
  return {
    about: entry.title(),
    text: wording?.question ?? wording?.label ?? entry.title(),
    help: wording?.help,
    fields: view.fields.filter(({ path }) => pathsOf(topic).includes(path)),
    buttons: [...(isBlank(entry) ? [] : view.buttons), ...listButtons(evaluation.sheet, entry)],
  };
}

/** Before an entry's first answer: take back an item added by mistake, or add to the list just finished. */
function listButtons(sheet: Sheet, entry: Entry): Button[] {
  if (Object.keys(entry.stored).length > 0) return [];
  if (sheet.entriesOf(entry.sectionKey).length > 1) {
    return [{ label: removing(entry.title()), command: { remove: entry.path } }];
  }
  const keys = sheet.sectionsOn().map(([key]) => key);
  const before = keys[keys.indexOf(entry.sectionKey) - 1] ?? "";
  const list = sheet.sections[before];
  const items = sheet.entriesOf(before);
  const hasRoom = list?.kind === "list" && items.length < list.maxItems && !items.some(isBlank);
  return hasRoom ? [{ label: list.addLabel, command: { add: before } }] : [];
}

function aboutRule(sheet: Sheet, note: Note): Pick<Question, "text"> & Partial<Question> {
  const entry = sheet.locate(note.at)?.entry ?? sheet.entry(note.at);
  return {
    about: entry?.title() ?? sheet.sections[note.at]?.title,
    text: phrases.howToSettle,
    // A note's view has no path to send its choices to, so they become buttons.
    notes: [viewNote(sheet, { ...note, choices: undefined, fixes: placesOf(sheet, note) })],
    buttons: choiceButtons(note.at, note.choices),
  };
}

export function choiceButtons(path: string, choices: readonly Choice[] = []): Button[] {
  return choices.map(({ value, label }) => ({ label, command: { answers: { [path]: value } } }));
}

/** A field by the name of its question: that of its group, if it has one. */
export function placeLabel(sheet: Sheet, path: string): Text | undefined {
  const place = sheet.locate(path);
  return place && labelIn(place.entry, (place.field.group ?? place.field).label);
}

/** A field, an item, or a list to add to. */
export function pathLabel(sheet: Sheet, path: string): Text | undefined {
  const section = sheet.sections[path];
  return (
    placeLabel(sheet, path) ?? (section?.kind === "list" ? section.addLabel : sheet.entry(path)?.title())
  );
}
