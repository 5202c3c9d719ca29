import { type Command, type Entry, type Evaluation, Sheet } from "@prokura/core";

/** Real items are numbered from 1. */
const blankId = 0;

/**
 * Gives each empty list a first item to ask about. It is stored with its first answer,
 * so that merely asking leaves no empty row in the form.
 */
export function withBlankItems(evaluation: Evaluation): Evaluation {
  const { sections, stored } = evaluation.sheet;
  const blanks = evaluation.sheet
    .sectionsOn()
    .filter(([key]) => evaluation.sheet.entriesOf(key).length === 0)
    .map(([key]) => [key, { [blankId]: {} }]);
  return { ...evaluation, sheet: new Sheet(sections, { ...stored, ...Object.fromEntries(blanks) }) };
}

export function isBlank(entry: Entry): boolean {
  return entry.itemId === blankId;
}

/** Turns answers about a blank item into the command that adds it. */
export function storable(sheet: Sheet, command: Command): Command {
  if (!("answers" in command)) return command;
  const answers = Object.entries(command.answers);
  const entry = sheet.locate(answers[0]?.[0] ?? "")?.entry;
  if (!entry || !isBlank(entry)) return command;
  const values = answers.map(([path, value]) => [path.replace(`${entry.path}.`, ""), value]);
  return { add: entry.sectionKey, values: Object.fromEntries(values) };
}
