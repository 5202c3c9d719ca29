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
 * A draft with what has become known or been taken back since its start, wherever nobody has answered, changed or cleared anything.
 * The parts of an address go together. Lists stay as they are, since nothing says which item a fact is about.
 */
export function withLaterFacts(sections: Sections, record: FlowRecord, known: Stored): FlowRecord {
  const [answers, carried] = [structuredClone(record.answers), carriedBy(record)];
  const places = Object.entries(sections).flatMap(([key, { kind, fields }]) =>
    Object.entries(kind === "list" ? {} : fields).map(([name, { group }]) => {
      const [answer, fact] = [answers[key]?.[name], known[key]?.[name]];
      const isTouched = !isDeepStrictEqual(answer, carried[key]?.[name]);
      return { key, name, question: `${key}.${group?.id ?? name}`, answer, fact, isTouched };
    }),
  );
  const news = places.filter(({ answer, fact }) => !isDeepStrictEqual(answer, fact));
  const touched = places.filter(({ isTouched }) => isTouched);
  // A head office's address goes to the company's details, and must not come back as that of the branch.
  const echoes = news.filter(
    ({ fact }) => typeof fact === "string" && touched.some(({ answer }) => answer === fact),
  );
  const settled = new Set([...touched, ...echoes].map(({ question }) => question));
  for (const { key, name, fact } of news.filter(({ question }) => !settled.has(question))) {
    answers[key] = { ...answers[key], [name]: fact };
    carried[key] = { ...carried[key], [name]: fact };
  }
  return { ...record, answers, carried };
}
