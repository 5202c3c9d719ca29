import { isDeepStrictEqual } from "node:util";
import type { FlowRecord } from "@prokura/db";
import type { Context } from "../action";
import { type Problem, Refusal, refuse } from "../refusal";
import { carryOver } from "./carry-over";
import type { FlowDeclaration } from "./declaration";
import { type Evaluation, evaluate } from "./evaluate";
import { loadEvaluation } from "./load";
import { type Advice, adviceIn } from "./note";
import { requireDraft, updateRecord } from "./records";
import type { List } from "./section";
import { type Entry, plainValue, Sheet, type StoredValues } from "./sheet";
import { takeValues } from "./take-values";

/** What an edit did, in the values that now stand. */
export interface Saved {
  /** By path. Null where an answer is gone. */
  saved: StoredValues;
  /** Given, and kept, but their questions do not apply as things stand. */
  notApplicable?: string[];
  /** Warnings and explanations that this edit brought up. */
  advice?: Advice[];
}

/** A record being edited. Drafts may be incomplete and inconsistent; only a malformed value is refused. */
export class Draft {
  private readonly record: FlowRecord;
  private readonly given: string[] = [];
  private readonly problems: Problem[] = [];

  private constructor(
    private readonly context: Context,
    private readonly flow: FlowDeclaration,
    private readonly before: Evaluation,
  ) {
    this.record = structuredClone(requireDraft(before.record));
  }

  static async open(context: Context, flow: FlowDeclaration): Promise<Draft> {
    return new Draft(context, flow, await loadEvaluation(context, flow));
  }

  private sheet(): Sheet {
    return new Sheet(this.flow.sections, this.record.answers);
  }

  entry(path: string): Entry {
    return (
      this.sheet().entry(path) ??
      refuse("noSuchItem", {
        de: "Diesen Eintrag gibt es nicht mehr.",
        en: "This entry does not exist any more.",
      })
    );
  }

  itemIds(listKey: string): number[] {
    return Object.keys(this.record.answers[listKey] ?? {}).map(Number);
  }

  add(listKey: string, { maxItems }: List): number {
    if (this.itemIds(listKey).length >= maxItems) {
      refuse("tooManyItems", {
        de: `Mehr als ${maxItems} Einträge sind nicht möglich.`,
        en: `There can be at most ${maxItems}.`,
      });
    }
    const id = ++this.record.lastItemId;
    this.record.answers[listKey] = { ...this.record.answers[listKey], [id]: {} };
    return id;
  }

  remove(listKey: string, id: number): void {
    this.entry(`${listKey}.${id}`);
    delete this.record.answers[listKey]?.[id];
  }

  set(path: string, values: StoredValues): void {
    const { given, problems } = takeValues(this.entry(path), values);
    this.given.push(...given.map((name) => `${path}.${name}`));
    this.problems.push(...problems.map((problem) => ({ ...problem, field: `${path}.${problem.field}` })));
  }

  async save(): Promise<Saved> {
    if (this.problems.length > 0) throw new Refusal(this.problems);
    const sheet = this.sheet();
    for (const [path, value] of Object.entries(this.flow.complete?.(sheet.answers()) ?? {})) {
      const place = sheet.locate(path);
      if (place) place.entry.stored[place.name] = value;
    }
    const { id, answers, carried, lastItemId } = this.record;
    await updateRecord(this.context, id, { answers, carried, lastItemId });
    await carryOver(this.context, this.flow, this.before.record, this.record);
    return this.describe(evaluate(this.flow, this.record));
  }

  private describe(after: Evaluation): Saved {
    const [was, is] = [answersByPath(this.before.sheet), answersByPath(after.sheet)];
    const changed = Object.keys({ ...was, ...is }).filter((path) => !isDeepStrictEqual(was[path], is[path]));
    const result: Saved = { saved: Object.fromEntries(changed.map((path) => [path, is[path] ?? null])) };

    const notApplicable = this.given.filter((path) => !(path in is));
    if (notApplicable.length > 0) result.notApplicable = notApplicable;

    const known = new Set(this.before.notes.map((note) => `${note.at} ${note.code}`));
    const advice = adviceIn(after.notes.filter((note) => !known.has(`${note.at} ${note.code}`)));
    if (advice.length > 0) result.advice = advice;
    return result;
  }
}

function answersByPath(sheet: Sheet): StoredValues {
  const entries = Object.keys(sheet.sections).flatMap((key) => sheet.entriesOf(key));
  return Object.fromEntries(
    entries.flatMap((entry) => {
      const { id, ...values } = entry.values(plainValue);
      return Object.entries(values).map(([name, value]) => [`${entry.path}.${name}`, value]);
    }),
  );
}
