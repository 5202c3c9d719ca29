import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { Refusal } from "../refusal";
import type { ChangeLine } from "../report";
import type { Text } from "../text";
import type { Fields, Option } from "./field";
import { inputShape } from "./input-schema";
import type { Values } from "./section";
import { type Entry, Sheet, type StoredValues } from "./sheet";
import { plainEntry, takeValues } from "./take-values";
import { type FieldView, viewField } from "./view";

/** A flow's kinds of field for an action outside any flow. `current` may be a row: null counts as unanswered. */
export interface PlainForm<Declared extends Fields> {
  input: z.ZodType<StoredValues>;
  /** The values once `given` is laid over `current`. Refuses all of it if one is malformed. */
  read(given: StoredValues, current?: StoredValues): Values<Declared>;
  view(current: StoredValues): FieldView[];
  /** The fields that differ. */
  compare(before: StoredValues, after: StoredValues): ChangeLine[];
}

export function plainForm<Declared extends Fields>(fields: Declared): PlainForm<Declared> {
  const sheet = new Sheet({}, {});
  const entryOf = (values: StoredValues): Entry => plainEntry(fields, values);
  return {
    input: z.strictObject(inputShape(fields)),
    read(given, current = {}) {
      const entry = entryOf(current);
      const { problems } = takeValues(entry, given);
      if (problems.length > 0) throw new Refusal(problems);
      return entry.values() as Values<Declared>;
    },
    view(current) {
      const entry = entryOf(current);
      return entry
        .fields()
        .map(([name]) => ({ ...viewField({ sheet, notes: [] }, entry, name), path: name }));
    },
    compare(before, after) {
      const [was, is] = [entryOf(before), entryOf(after)];
      return Object.entries(fields)
        .filter(([name]) => !isDeepStrictEqual(was.answer(name), is.answer(name)))
        .map(([name, { label }]) => ({ label, before: was.show(name), after: is.show(name) }));
    },
  };
}

/** A choice among records, for the input key `path`. */
export function pickField(path: string, label: Text, options: Option[], value: string | null): FieldView {
  return { path, control: "choice", label, optional: false, options, value, notes: [] };
}
