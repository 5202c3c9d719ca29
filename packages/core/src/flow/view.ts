import type { Context } from "../action";
import type { Choice } from "../refusal";
import type { Button, Report } from "../report";
import type { Room } from "../room";
import { eachLocale, type Text } from "../text";
import { isCarried } from "./carried";
import { matches } from "./conditions";
import type { Flow } from "./define-flow";
import type { Evaluation, Status } from "./evaluate";
import type { Control, Field, Option } from "./field";
import { filingStatusWords, isFrozen } from "./frozen";
import type { Note } from "./note";
import { withObjections } from "./objections";
import { loadOrigins, type Origin, type OriginOf } from "./origins";
import type { Entry, Sheet } from "./sheet";
import { type OpenPoint, openPoints } from "./summary";

export interface NoteView extends Pick<Note, "code" | "level" | "message"> {
  choices?: Choice[];
  /** Places to go to: a field's path, or a list's to add to it. */
  fixes?: { path: string; label: Text }[];
}

export interface FieldView {
  path: string;
  control: Control;
  label: Text;
  help?: Text;
  optional: boolean;
  autocomplete?: string;
  group?: { id: string; label: Text; help?: Text };
  options?: Option[];
  /** What its input holds; null while unanswered. */
  value: string | string[] | null;
  notes: NoteView[];
  origin?: Origin;
  /** Its value came from an earlier flow or the company's details, and has not been changed. */
  isCarried?: boolean;
  assist?: Field["assist"];
}

export interface EntryView {
  path: string;
  /** Set for the items of a list. */
  title?: Text;
  fields: FieldView[];
  notes: NoteView[];
  buttons: Button[];
}

export interface SectionView {
  key: string;
  title: Text;
  intro?: Text;
  open: OpenPoint[];
  started: boolean;
  entries: EntryView[];
  notes: NoteView[];
  panels: Report[];
  list?: { addLabel: Text; isFull: boolean };
}

/** A flow as a form. The browser draws it and knows none of its rules. */
export interface FlowView {
  title: Text;
  status: Status;
  /** Set once it is frozen: where it stands, in words. */
  frozen?: Text;
  revision: number;
  recordId?: string;
  sections: SectionView[];
  panels: Report[];
  submitWith: string;
  abandon: { action: string; label: Text; consequence: Text };
}

const submitted = {
  de: "Abgeschlossen. Die Angaben lassen sich hier nicht mehr ändern.",
  en: "These answers are final and can no longer be changed here.",
};

export async function viewFlow(context: Context, room: Room, flow: Flow): Promise<FlowView> {
  const evaluation = await withObjections(context, await flow.load(context));
  const { record, sheet, state } = evaluation;
  const originOf = record?.stage === "draft" ? await loadOrigins(context, record.id) : undefined;
  const panels: { at?: string; report: Report }[] = [];
  for (const panel of room.panels ?? []) {
    const report = await panel.report(context, evaluation);
    if (report) panels.push({ at: panel.at, report });
  }
  const panelsAt = (key?: string): Report[] =>
    panels.filter(({ at }) => at === key).map(({ report }) => report);
  const open = isFrozen(state.status) ? [] : openPoints(evaluation);
  const { title, submitWith, abandon } = flow.declaration;

  return {
    title,
    status: state.status,
    frozen: state.status === "submitted" ? submitted : filingStatusWords[state.status],
    revision: context.revision,
    recordId: record?.id,
    sections: sheet.sectionsOn().map(([key, section]) => {
      const entries = sheet.entriesOf(key);
      return {
        key,
        title: section.title,
        intro: section.intro,
        open: open.filter((point) => `${point.path}.`.startsWith(`${key}.`)),
        started: Object.keys(sheet.stored[key] ?? {}).length > 0,
        entries: entries.map((entry) => viewEntry(evaluation, entry, originOf)),
        notes: notesAt(evaluation, key),
        panels: panelsAt(key),
        list:
          section.kind === "list"
            ? { addLabel: section.addLabel, isFull: entries.length >= section.maxItems }
            : undefined,
      };
    }),
    panels: panelsAt(undefined),
    submitWith,
    abandon: { action: abandon.id, label: abandon.label, consequence: abandon.consequence },
  };
}

export function viewEntry(evaluation: Evaluation, entry: Entry, originOf?: OriginOf): EntryView {
  const { path, section, itemId } = entry;
  const fields = entry.fields().map(([name, { assist }]) => ({
    ...viewField(evaluation, entry, name),
    ...(isCarried(evaluation, entry, name) ? { isCarried: true } : { origin: originOf?.(`${path}.${name}`) }),
    assist,
  }));
  if (section.kind === "single") return { path, fields, notes: [], buttons: [] };
  const buttons = (section.itemActions ?? [])
    .filter(({ when }) => matches(when, entry.answer))
    .map(({ action, label }) => ({ label, command: { action, input: { id: itemId } } }));
  return { path, title: entry.title(), fields, notes: notesAt(evaluation, path), buttons };
}

export function viewField(
  evaluation: Pick<Evaluation, "notes" | "sheet">,
  entry: Entry,
  name: string,
): FieldView {
  const field = entry.section.fields[name] as Field;
  const { control, label, help, optional = false, autocomplete, group } = field;
  const path = `${entry.path}.${name}`;
  const answer = entry.answer(name);
  return {
    path,
    control,
    label,
    help,
    optional,
    autocomplete,
    group: group && { id: group.id, label: group.label, help: group.help },
    options: field
      .options?.(entry)
      .map((option) => ({ value: option.value, label: option.label, help: option.help })),
    value: answer === undefined ? null : (field.edit?.(answer) ?? String(answer)),
    notes: notesAt(evaluation, path),
  };
}

function notesAt({ notes, sheet }: Pick<Evaluation, "notes" | "sheet">, path: string): NoteView[] {
  return notes.filter((note) => note.at === path).map((note) => viewNote(sheet, note));
}

export function viewNote(sheet: Sheet, { code, level, message, choices, fixes }: Note): NoteView {
  return { code, level, message, choices, fixes: fixes?.flatMap((path) => viewFix(sheet, path)) };
}

function viewFix(sheet: Sheet, path: string): { path: string; label: Text }[] {
  const section = sheet.sections[path];
  if (section?.kind === "list") return [{ path, label: section.addLabel }];
  const place = sheet.locate(path);
  if (!place) return [];
  const { entry, field } = place;
  const whose = entry.itemId === undefined ? undefined : entry.title();
  const named = eachLocale((locale) => field.label[locale] + (whose ? ` (${whose[locale]})` : ""));
  return [{ path, label: { de: `Ändern: ${named.de}`, en: `Change: ${named.en}` } }];
}
