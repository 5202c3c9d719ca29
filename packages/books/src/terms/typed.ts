import type { Fields } from "@prokura/core/pure";
import type { Line, Terms } from "@prokura/db";
import { lineFields, termFields } from "./fields";

export type TypedLine = Record<keyof Line, string>;
export type TypedTerms = Record<Exclude<keyof Terms, "lines">, string> & { lines: TypedLine[] };

function typed<Key extends string>(
  fields: Fields,
  values: Partial<Record<Key, unknown>>,
): Record<Key, string> {
  const entries = Object.entries(fields).map(([name, { edit = String }]) => {
    const value = values[name as Key];
    return [name, value === undefined ? "" : edit(value)];
  });
  return Object.fromEntries(entries);
}

/** What an editor's inputs hold, blank where nothing is said. `applyTerms` reads it back as it was. */
export function typedTerms({ lines, ...rest }: Terms): TypedTerms {
  return { ...typed(termFields, rest), lines: lines.map((line) => typed(lineFields(), line)) };
}
