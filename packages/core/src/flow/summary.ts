import { eachLocale, type Text } from "../text";
import { isCarried } from "./carried";
import type { Evaluation } from "./evaluate";
import type { Entry } from "./sheet";

/** Something that stands between the answers and Submit. */
export interface OpenPoint {
  /** The path of an unanswered field, or the code of a broken rule. */
  code: string;
  /** Where to mend it. */
  path: string;
  message: Text;
}

export interface AnswerRow {
  path: string;
  label: Text;
  /** Absent where the question was skipped. */
  value?: Text;
  optional: boolean;
  /** Nobody entered it in this flow. */
  isCarried?: boolean;
}

export interface AnswerSection {
  title: Text;
  entries: { title?: Text; rows: AnswerRow[] }[];
}

/** Every answer that applies, for a preview. */
export function summarize({ sheet, record }: Evaluation): AnswerSection[] {
  return sheet.sectionsOn().map(([key, section]) => ({
    title: section.title,
    entries: sheet.entriesOf(key).map((entry) => ({
      title: entry.itemId === undefined ? undefined : entry.title(),
      rows: answerRows(entry, (name) => isCarried({ record }, entry, name)),
    })),
  }));
}

export function answerRows(entry: Entry, carries?: (name: string) => boolean): AnswerRow[] {
  return entry.fields().map(([name, { label, optional = false }]) => ({
    path: `${entry.path}.${name}`,
    label,
    value: entry.show(name),
    optional,
    ...(carries?.(name) && { isCarried: true }),
  }));
}

export function openPoints({ sheet, notes }: Evaluation): OpenPoint[] {
  return Object.keys(sheet.sections).flatMap((key) => [
    ...sheet.entriesOf(key).flatMap((entry) => unansweredRows(answerRows(entry), entry.title())),
    ...notes
      .filter((note) => note.level === "blocks" && `${note.at}.`.startsWith(`${key}.`))
      .map(({ code, at, message }) => ({ code, path: at, message })),
  ]);
}

export function unansweredRows(rows: AnswerRow[], title: Text): OpenPoint[] {
  const open = rows.filter((row) => !row.optional && !row.value);
  const asked = { de: "Bitte angeben", en: "Answer needed" };
  return open.map(({ path, label }) => ({
    code: path,
    path,
    message: eachLocale((locale) => `${asked[locale]}: ${label[locale]} (${title[locale]})`),
  }));
}
