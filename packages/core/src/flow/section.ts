import type { Wording } from "../action";
import type { Text } from "../text";
import type { Condition, Field, Fields } from "./field";

export type Values<Declared extends Fields> = {
  [Name in keyof Declared]?: Declared[Name] extends Field<infer Value> ? Value : never;
};

interface Part<Declared extends Fields> {
  title: Text;
  intro?: Text;
  /** By answers in earlier sections, as `section.field`. While it does not hold, nothing sees the section. */
  when?: Condition;
  fields: Declared;
}

export interface Single<Declared extends Fields = Fields> extends Part<Declared> {
  kind: "single";
  /** Sections that name the same action share it. Its input then has a key for each. */
  update: Wording;
}

/** One or more items with the same fields. */
export interface List<Declared extends Fields = Fields> extends Part<Declared> {
  kind: "list";
  /** What one item is called. */
  noun: Text;
  /** Further words by which a person names an item in the chat. */
  cues?: readonly string[];
  addLabel: Text;
  maxItems: number;
  /** An item's name, once it has one. */
  name(values: Values<Declared>, show: (field: string) => Text | undefined): Text | undefined;
  /** Edited item by item, with a confirmed removal, or else replaced as a whole. */
  edit: { add: Wording; update: Wording; remove: Removal } | { set: Wording };
  /** Actions offered beside each item for which `when` holds. They take the item's `id`. */
  itemActions?: { action: string; label: Text; when?: Field["when"] }[];
}

export interface Removal extends Wording {
  title(name: string): Text;
  consequence: Text;
}

export type Section = Single | List;
export type Sections = Record<string, Section>;

/** The answers that apply. Any may still be missing. */
export type AnswersOf<Declared extends Sections> = {
  [Key in keyof Declared]: Declared[Key] extends { kind: "list" }
    ? (Values<Declared[Key]["fields"]> & { id: number })[]
    : Values<Declared[Key]["fields"]>;
};

export function section<Declared extends Fields>(part: Omit<Single<Declared>, "kind">): Single<Declared> {
  return { kind: "single", ...part };
}

export function list<Declared extends Fields>(part: Omit<List<Declared>, "kind">): List<Declared> {
  return { kind: "list", ...part };
}

/** The action that takes a section as a whole. A list that is edited item by item has none. */
export function wholeEdit(section: Section): Wording | undefined {
  if (section.kind === "single") return section.update;
  return "set" in section.edit ? section.edit.set : undefined;
}

/** The keys of the sections that this action edits. */
export function sectionsEditedBy(sections: Sections, actionId: string): string[] {
  return Object.keys(sections).filter((key) => wholeEdit(sections[key] as Section)?.id === actionId);
}
