import type { FlowRecord } from "@prokura/db";
import { eachLocale, type Text } from "../text";
import { applies, matches } from "./conditions";
import type { Field, Item, Surroundings } from "./field";
import type { List, Section, Sections } from "./section";

export type Stored = FlowRecord["answers"];
export type StoredValues = Record<string, unknown>;

/** A section's fields with their answers: the section itself, or one item of a list. */
export class Entry implements Surroundings {
  /** `company`, or `shareholders.2` for an item. */
  readonly path: string;

  constructor(
    private readonly sheet: Sheet,
    readonly sectionKey: string,
    readonly section: Section,
    readonly stored: StoredValues,
    readonly itemId?: number,
  ) {
    this.path = itemId === undefined ? sectionKey : `${sectionKey}.${itemId}`;
  }

  /** An answer on an abandoned branch stays stored, but nothing sees it until its question applies again. */
  readonly answer = (name: string): unknown => {
    const [sectionKey = "", foreignName] = name.split(".");
    if (foreignName) return this.sheet.entry(sectionKey)?.answer(foreignName);
    const field = this.section.fields[name];
    if (!field || !this.sheet.isOn(this.sectionKey) || !applies(field, this.answer)) return undefined;
    const value = this.stored[name];
    if (value !== undefined && (field.holds?.(value, this) ?? true)) return value;
    return field.default && matches(field.default.when, this.answer) ? field.default.value : undefined;
  };

  readonly show = (name: string): Text | undefined => {
    const value = this.answer(name);
    return value === undefined ? undefined : this.section.fields[name]?.show(value, this);
  };

  items(list: string): Item[] {
    return this.sheet.entriesOf(list).map((item) => ({
      id: item.itemId ?? 0,
      answer: item.answer,
      // A title takes all of an item's answers, and most callers need none.
      get title() {
        return item.title();
      },
    }));
  }

  /** The fields that apply, in order. */
  fields(): [string, Field][] {
    if (!this.sheet.isOn(this.sectionKey)) return [];
    return Object.entries(this.section.fields).filter(([, field]) => applies(field, this.answer));
  }

  values(convert: (field: Field, value: unknown) => unknown = (_, value) => value): StoredValues {
    const values: StoredValues = this.itemId === undefined ? {} : { id: this.itemId };
    for (const [name, field] of Object.entries(this.section.fields)) {
      const value = this.answer(name);
      if (value !== undefined) values[name] = convert(field, value);
    }
    return values;
  }

  unanswered(): string[] {
    return this.fields()
      .filter(([name, field]) => !field.optional && this.answer(name) === undefined)
      .map(([name]) => name);
  }

  title(): Text {
    return this.section.kind === "list" ? this.itemTitle(this.section) : this.section.title;
  }

  private itemTitle(list: List): Text {
    const position = this.sheet.entriesOf(this.sectionKey).indexOf(this) + 1;
    return list.name(this.values(), this.show) ?? eachLocale((locale) => `${list.noun[locale]} ${position}`);
  }
}

/** A flow's sections laid over stored answers. */
export class Sheet {
  private readonly entries = new Map<string, Entry[]>();

  constructor(
    readonly sections: Sections,
    readonly stored: Stored,
  ) {
    for (const [key, section] of Object.entries(sections)) {
      stored[key] ??= {};
      const values = stored[key];
      // Integer keys iterate in ascending order, which is the order the items were added in.
      const items = (): Entry[] =>
        Object.entries(values).map(
          ([id, item]) => new Entry(this, key, section, item as StoredValues, Number(id)),
        );
      this.entries.set(key, section.kind === "list" ? items() : [new Entry(this, key, section, values)]);
    }
  }

  isOn(sectionKey: string): boolean {
    const when = this.sections[sectionKey]?.when;
    return (
      !when ||
      matches(when, (path) => this.entry(sectionKeyOf(path))?.answer(path.slice(path.indexOf(".") + 1)))
    );
  }

  /** The sections that apply. */
  sectionsOn(): [string, Section][] {
    return Object.entries(this.sections).filter(([key]) => this.isOn(key));
  }

  entriesOf(sectionKey: string): Entry[] {
    return this.isOn(sectionKey) ? (this.entries.get(sectionKey) ?? []) : [];
  }

  /** Also in a section that does not apply, which keeps what it is given. */
  entry(path: string): Entry | undefined {
    return this.entries.get(sectionKeyOf(path))?.find((entry) => entry.path === path);
  }

  /** The field at `company.name` or `shareholders.2.nominal`. */
  locate(path: string): { entry: Entry; name: string; field: Field } | undefined {
    const cut = path.lastIndexOf(".");
    const entry = this.entry(path.slice(0, cut));
    const name = path.slice(cut + 1);
    const field = entry && Object.hasOwn(entry.section.fields, name) ? entry.section.fields[name] : undefined;
    return entry && field && { entry, name, field };
  }

  /** The answers that apply, with each list as an array. */
  answers(convert?: Parameters<Entry["values"]>[0]): Record<string, StoredValues | StoredValues[]> {
    return Object.fromEntries(
      Object.entries(this.sections).map(([key, section]) => {
        const values = this.entriesOf(key).map((entry) => entry.values(convert));
        return [key, section.kind === "list" ? values : (values[0] ?? {})];
      }),
    );
  }

  /** The same as callers give and get them: euros instead of cents. */
  plainAnswers(): Record<string, StoredValues | StoredValues[]> {
    return this.answers(plainValue);
  }
}

export function plainValue(field: Field, value: unknown): unknown {
  return field.plain ? field.plain(value) : value;
}

export function sectionKeyOf(path: string): string {
  return path.split(".", 1)[0] ?? "";
}
