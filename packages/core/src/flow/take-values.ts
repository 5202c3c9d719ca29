import { isRefusal, type Problem } from "../refusal";
import { type Fields, typedText } from "./field";
import type { Section } from "./section";
import { Entry, Sheet, type StoredValues } from "./sheet";

/** Fields outside any flow, over a copy of their values. Null counts as unanswered. */
export function plainEntry(fields: Fields, values: object): Entry {
  const answered = Object.entries(values).filter(([name, value]) => name in fields && value !== null);
  return new Entry(new Sheet({}, {}), "", { fields } as unknown as Section, Object.fromEntries(answered));
}

/** Reads values into an entry in the order of its fields, so that each is read in the light of those before it. */
export function takeValues(entry: Entry, values: StoredValues): { given: string[]; problems: Problem[] } {
  const [given, problems]: [string[], Problem[]] = [[], []];
  const earlier = { ...entry.stored };
  const isReplaced = (name: string): boolean => name in earlier && earlier[name] !== entry.stored[name];
  for (const [name, field] of Object.entries(entry.section.fields)) {
    if (field.about && isReplaced(field.about)) delete entry.stored[name];
    const value = values[name];
    if (value === undefined) continue;
    try {
      if (value === null || (typeof value === "string" && typedText(value) === "")) {
        delete entry.stored[name];
      } else {
        entry.stored[name] = field.read(value, entry);
        given.push(name);
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      problems.push(...error.problems.map((problem) => ({ ...problem, field: name })));
    }
  }
  return { given, problems };
}
