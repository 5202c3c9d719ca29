import type { FlowRecord } from "@prokura/db";
import { type Day, dayOf } from "../calendar";
import type { Text } from "../text";
import type { FlowDeclaration } from "./declaration";
import type { Note } from "./note";
import { Sheet, type Stored, sectionKeyOf } from "./sheet";

/** The last three stand for `submitted` in a flow that goes to an office. */
export type Status =
  | "not_started"
  | "data_collection"
  | "ready_to_submit"
  | "submitted"
  | "ready_to_hand_in"
  | "awaiting_confirmation"
  | "handed_in";

/** Where a flow stands. Every result carries it. */
export interface FlowState {
  status: Status;
  /** `missing` holds unanswered fields (`name`, or `2.birthDate` in a list) and the codes of broken rules. */
  sections: Record<string, { complete: boolean; missing: string[] }>;
  /** The broken rules in words, with their figures. */
  issues?: { code: string; message: Text }[];
}

export interface Evaluation<Answers = unknown> {
  record: FlowRecord | undefined;
  sheet: Sheet;
  answers: Answers;
  notes: Note[];
  state: FlowState;
}

/** Progress is a pure function of the record and the day. */
export function evaluate<Answers>(
  flow: FlowDeclaration<Answers>,
  record: FlowRecord | undefined,
  today: Day = dayOf(new Date()),
  /** What a record would start with. */
  known: Stored = {},
): Evaluation<Answers> {
  const sheet = new Sheet(flow.sections, record?.answers ?? known);
  const answers = sheet.answers() as Answers;
  const notes = [...emptyLists(sheet), ...flow.checks.flatMap((check) => [...check(answers, today)])];
  // What was submitted stays complete, whatever the rules say on a later day.
  const broken = record?.stage === "submitted" ? [] : notes.filter((note) => note.level === "blocks");

  const sections: FlowState["sections"] = {};
  for (const [key] of sheet.sectionsOn()) {
    const unanswered = sheet
      .entriesOf(key)
      .flatMap((entry) =>
        entry.unanswered().map((name) => (entry.itemId ? `${entry.itemId}.${name}` : name)),
      );
    const codes = broken.filter((note) => sectionKeyOf(note.at) === key).map((note) => note.code);
    const missing = [...unanswered, ...new Set(codes)];
    sections[key] = { complete: missing.length === 0, missing };
  }

  const state: FlowState = { status: statusOf(record, sections), sections };
  const issues = broken
    .filter((note) => note.code !== emptyList)
    .map(({ code, message }) => ({ code, message }));
  if (issues.length > 0) state.issues = issues;
  return { record, sheet, answers, notes, state };
}

export const emptyList = "atLeastOne";

function* emptyLists(sheet: Sheet): Generator<Note> {
  for (const [key, section] of sheet.sectionsOn()) {
    if (section.kind !== "list" || sheet.entriesOf(key).length > 0) continue;
    const message = {
      de: `${section.title.de}: Es fehlt noch mindestens ein Eintrag.`,
      en: `${section.title.en}: add at least one.`,
    };
    yield { code: emptyList, level: "blocks", at: key, message, fixes: [key] };
  }
}

function statusOf(record: FlowRecord | undefined, sections: FlowState["sections"]): Status {
  if (!record) return "not_started";
  if (record.stage === "submitted") return "submitted";
  return Object.values(sections).every((section) => section.complete) ? "ready_to_submit" : "data_collection";
}
