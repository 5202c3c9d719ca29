import { isDeepStrictEqual } from "node:util";
import type { FlowRecord } from "@prokura/db";
import { valueAt } from "../runner/json-path";
import type { Evaluation } from "./evaluate";
import type { Sections } from "./section";
import type { Entry, Stored } from "./sheet";

/** The answers that a record was given without asking. */
export function carriedBy(record: FlowRecord | undefined): Stored {
  return structuredClone(record?.carried ?? {}) as Stored;
}

export function isCarried({ record }: Pick<Evaluation, "record">, entry: Entry, name: string): boolean {
  const value = entry.stored[name];
  if (value === undefined || entry.answer(name) !== value) return false;
  return !record || isDeepStrictEqual(valueAt(record.carried, [...entry.path.split("."), name]), value);
}

/**
 * A draft with what has become known since its start, wherever nobody has answered, changed or cleared anything.
 * The parts of an address go together. Lists stay as they are, since nothing says which item a fact is about.
 */
export function withLaterFacts(sections: Sections, record: FlowRecord, known: Stored): FlowRecord {
  const [answers, carried] = [structuredClone(record.answers), carriedBy(record)];
  for (const [key, { kind, fields }] of Object.entries(sections)) {
    if (kind === "list") continue;
    const touched = Object.keys(fields).filter(
      (name) => !isDeepStrictEqual(answers[key]?.[name], carried[key]?.[name]),
    );
    const questionOf = (name: string): string => fields[name]?.group?.id ?? name;
    const settled = new Set(touched.map(questionOf));
    for (const [name, value] of Object.entries(known[key] ?? {})) {
      if (settled.has(questionOf(name))) continue;
      answers[key] = { ...answers[key], [name]: value };
      carried[key] = { ...carried[key], [name]: value };
    }
  }
  return { ...record, answers, carried };
}
