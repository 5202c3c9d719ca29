import { isDeepStrictEqual } from "node:util";
import {
  type Entry,
  type Evaluation,
  emptyList,
  isFrozen,
  type Note,
  type Sheet,
  sectionKeyOf,
} from "@prokura/core";
import type { Focus } from "./focus";

/** What a question is about. */
export type Topic = { id: string } & (
  | { kind: "fields"; entry: Entry; names: string[] }
  | { kind: "rule"; note: Note }
  | { kind: "among"; paths: string[]; value?: string }
  | { kind: "ready" | "submitted" }
);

export type FieldsTopic = Topic & { kind: "fields" };
type RuleTopic = Topic & { kind: "rule" };

/** A pure function of the record and the focus, so it follows the form and survives any loss of history. */
export function nextTopic(evaluation: Evaluation, focus: Focus): Topic {
  const { sheet, state } = evaluation;
  if (isFrozen(state.status)) return { id: "submitted", kind: "submitted" };
  const { among, goTo, skipped = [], raised = [] } = focus;
  if (among) return { id: "among", kind: "among", ...among };

  const wanted = goTo && fieldsTopic(sheet, goTo.path);
  if (wanted && isDeepStrictEqual(answersTo(wanted), goTo.was)) return wanted;

  const all = openTopics(evaluation);
  const open = all.filter(({ id }) => !skipped.includes(id));
  return (
    open.find((topic) => topic.kind === "rule" && isRipe(sheet, topic.note, raised.includes(topic.id))) ??
    open.find((topic) => topic.kind === "fields" && topic.entry.path === goTo?.path) ??
    open.find((topic) => topic.kind === "fields") ??
    open[0] ??
    skipped.flatMap((id) => all.filter((topic) => topic.id === id))[0] ?? { id: "ready", kind: "ready" }
  );
}

/** Everything that stands between the answers and Submit, in the order of the form. */
export function openTopics(evaluation: Evaluation): Topic[] {
  const { sheet } = evaluation;
  return Object.keys(sheet.sections).flatMap((key) => {
    const unanswered = sheet
      .entriesOf(key)
      .flatMap((entry) =>
        entry.unanswered().flatMap((name) => fieldsTopic(sheet, `${entry.path}.${name}`) ?? []),
      );
    const rules = brokenRules(evaluation).filter(({ note }) => sectionKeyOf(note.at) === key);
    return [...new Map([...unanswered, ...rules].map((topic) => [topic.id, topic])).values()];
  });
}

export function brokenRules({ notes }: Evaluation): RuleTopic[] {
  return notes
    .filter((note) => note.level === "blocks" && note.code !== emptyList)
    .map((note) => ({ id: `${note.code}@${note.at}`, kind: "rule", note }));
}

/** The field at `path` with the rest of its group, if it applies. */
export function fieldsTopic(sheet: Sheet, path: string): FieldsTopic | undefined {
  const place = sheet.locate(path);
  if (!place) return undefined;
  const { entry, name, field } = place;
  const names = entry
    .fields()
    .filter(([other, { group }]) => other === name || (group && group.id === field.group?.id))
    .map(([other]) => other);
  return names.includes(name) ? { id: `${entry.path}.${names[0]}`, kind: "fields", entry, names } : undefined;
}

/** One path for each question about an entry. */
export function questionsIn(entry: Entry): string[] {
  const fields = entry.fields();
  return fields
    .filter(
      ([name, { group }]) => !group || fields.find(([, other]) => other.group?.id === group.id)?.[0] === name,
    )
    .map(([name]) => `${entry.path}.${name}`);
}

export function pathsOf({ entry, names }: FieldsTopic): string[] {
  return names.map((name) => `${entry.path}.${name}`);
}

export function answersTo({ entry, names }: FieldsTopic): unknown[] {
  return names.map((name) => entry.answer(name) ?? null);
}

/** The fields and lists through which a rule can be settled. */
export function placesOf(sheet: Sheet, { at, fixes = [] }: Note): string[] {
  return [...new Set([...(sheet.locate(at) ? [at] : []), ...fixes])];
}

/**
 * A rule jumps the queue once no open question could still settle it. Adding to a list can always do so,
 * and is offered when the items so far are complete, or at once if the person has just changed their mind.
 */
function isRipe(sheet: Sheet, note: Note, raised: boolean): boolean {
  const places = placesOf(sheet, note);
  return (places.length > 0 ? places : [note.at]).every((path) => {
    const place = sheet.locate(path);
    if (place) return !place.entry.unanswered().includes(place.name);
    const entries = [sheet.entry(path) ?? sheet.entriesOf(path)].flat();
    return raised || entries.every((entry) => entry.unanswered().length === 0);
  });
}
