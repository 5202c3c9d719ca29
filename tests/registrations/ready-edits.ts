import { type Command, type Entry, type Field, isRefusal, type Sheet } from "@prokura/core";
import fc from "fast-check";

// Edits that know no flow: each is drawn from the questions that apply at that moment.

/** What a person might type. A field gets those that it can read. */
const typed = {
  text: [
    ...["Lindenallee 4", "Postfach 12", "Weber", "Δελτα", "Vermittlung von Immobilien", "0", "1", "3", "25"],
    ...[
      "HRB 4711",
      "3202",
      "14713000",
      "86095742719",
      "DE136695976",
      "DE02120300000000202051",
      "BYLADEM1001",
    ],
    ...["3202012345675", "9181081508155"],
  ],
  email: ["post@example.com"],
  phone: ["0341 123456"],
  postcode: ["04109", "80331", "NW1 6XE"],
  money: ["0", "1", "500", "25.000", "150.000", "-4.000", "50%"],
  date: ["29.2.1980", "1.6.2015", "2.11.2026", "1.1.2027", "1.7.2027"],
  country: ["DE", "AT", "US"],
  countries: [["DE"], ["IN"], ["PL", "TR"]],
};

function valuesFor(field: Field, entry: Entry): unknown[] {
  const options = field.options?.(entry).map(({ value }) => value);
  const picks = field.control === "choices" ? [[], options, ...options.map((one) => [one])] : options;
  return (picks ?? typed[field.control] ?? typed.text).filter((value) => {
    try {
      field.read(value, entry);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return false;
    }
  });
}

const oneOf = (items, dice: number) => items[dice % items.length];
const entriesOf = (sheet: Sheet): Entry[] =>
  Object.keys(sheet.sections).flatMap((key) => sheet.entriesOf(key));
const dice = fc.noBias(fc.nat(9999));

export const anEdit = fc.record({
  kind: fc.constantFrom("clear", "change", "choose", "choose", "choose", "add", "remove"),
  where: dice,
  what: dice,
});

/** `choose` changes a choice, since those open and close branches. */
export function commandFor(sheet: Sheet, { kind, where, what }): Command | undefined {
  if (kind === "add" || kind === "remove") {
    const lists = sheet.sectionsOn().filter(([, section]) => section.kind === "list");
    const items = entriesOf(sheet).filter(({ itemId }) => itemId !== undefined);
    if (kind === "add") return lists.length > 0 ? { add: oneOf(lists, where)[0] } : undefined;
    return items.length > 0 ? { remove: oneOf(items, where).path } : undefined;
  }
  const questions = entriesOf(sheet)
    .flatMap((entry) => entry.fields().map(([name, field]) => ({ entry, name, field })))
    .filter(({ field }) => kind !== "choose" || field.options);
  const { entry, name, field } = oneOf(questions, where);
  const others = valuesFor(field, entry).filter((value) => value !== String(entry.answer(name)));
  return { answers: { [`${entry.path}.${name}`]: kind === "clear" ? null : (oneOf(others, what) ?? null) } };
}

/** Answers the open questions of the first entry that has any, so that other branches get complete too. */
export function nextAnswers(sheet: Sheet, seed: number): Command | undefined {
  const entry = entriesOf(sheet).find((one) => one.unanswered().length > 0);
  if (!entry) return undefined;
  const answers = entry.unanswered().map((name, index) => {
    const values = valuesFor(entry.section.fields[name], entry);
    if (values.length === 0) throw new Error(`${entry.path}.${name} reads none of the values in this file`);
    const harmless = values.filter((value) => !/Postfach|Δ/.test(String(value)));
    return [`${entry.path}.${name}`, oneOf(harmless, seed + index)];
  });
  return { answers: Object.fromEntries(answers) };
}
