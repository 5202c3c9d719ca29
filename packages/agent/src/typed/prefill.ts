import {
  addDays,
  type Control,
  dayOf,
  type FieldView,
  field,
  fold,
  formatDay,
  type Option,
  verbatim,
} from "@prokura/core";
import { unquoted } from "./lead-ins";
import { isHedged, isSmallTalk } from "./talk";
import { both } from "./targets";
import { besides, clausesOf, isFiller, sameWord, wordsOf } from "./words";

const unnamed = { label: verbatim("") };
const nothingAround = { answer: () => undefined, items: () => [] };
const finding =
  ({ find }: Pick<ReturnType<typeof field.text>, "find">) =>
  (text: string): string | undefined =>
    find?.(text, nothingAround);

const looksLikeMoney = /€|\beur|\d ?k\b|\d[.,]?000\b|[ck]apital/i;

/** Values that can be told by their look. */
const finders: Partial<Record<Control, (text: string) => string | undefined>> = {
  email: finding(field.email(unnamed)),
  date: (text) => finding(field.pastDate(unnamed))(text) ?? recentDayIn(text),
  money: (text) =>
    finding(field.money(unnamed))(
      clausesOf(text)
        .filter((one) => looksLikeMoney.test(one))
        .join(", "),
    ),
  phone: (text) => /(?<![\w.])\(?[+0][\d ()/-]{6,}\d/.exec(text)?.[0],
};

const daysAgo: [days: number, said: RegExp][] = [
  [2, /\b(vorgestern|day before yesterday)\b/i],
  [1, /\b(gestern|yesterday)\b/i],
  [0, /\b(heute|today|this (morning|afternoon))\b/i],
];

function recentDayIn(text: string): string | undefined {
  const [days] = daysAgo.find(([, said]) => said.test(text)) ?? [];
  return days === undefined ? undefined : formatDay(addDays(dayOf(new Date()), -days));
}

const separator = /\s*[:=]\s*| (?:to|auf|zu|in|is|ist|lautet|heißt) (?:(?:now|jetzt|nun) )?/gi;
const closingVerb = / (?:ändern|setzen|eintragen|umbenennen|bitte|please)[.!?]?$/i;

/** What a message plainly gives for a form, by path. The person sees it there before anything is sent. */
export function prefill(text: string, fields: readonly FieldView[]): Record<string, string> {
  const found = fields.flatMap((one) => {
    const isOnlyOne = !fields.some((other) => other !== one && other.control === one.control);
    const value =
      one.control === "choice"
        ? optionIn(text, one.options ?? [])
        : ((isOnlyOne ? finders[one.control]?.(text) : undefined) ??
          labelledIn(text, one) ??
          soleTextIn(text, one, fields));
    return value ? [[one.path, value]] : [];
  });
  return { ...Object.fromEntries(found), ...addressIn(text, fields) };
}

/** "Steuerberater" names the option "Berater", and "Jonas" names Jonas Feld if no other Jonas is listed. */
export function optionIn(text: string, options: readonly Option[]): string | undefined {
  if (options.some(({ cues }) => cues)) return cuedIn(text, options);
  if (isHedged(text)) return undefined;
  const [spelled, alsoSpelled] = options.filter(({ label }) =>
    both(label).some((one) => finders.email?.(one) && finders.email(one) === finders.email(text)),
  );
  if (spelled && !alsoSpelled) return spelled.value;
  const words = wordsOf(text.replace(/\S+@\S+/g, ""));
  const wordsIn = ({ label }: Option): string[] =>
    both(label).flatMap((one) => wordsOf(one.replace(/\S+@\S+/g, "")));
  const [named, another] = options.filter((option) =>
    besides(
      wordsIn(option),
      options.flatMap((other) => (other === option ? [] : wordsIn(other))),
    ).some(
      (own) =>
        !isFiller(own) && words.some((word) => sameWord(word, own) || (own.length > 5 && word.endsWith(own))),
    ),
  );
  return another ? undefined : named?.value;
}

/** A cue counts inside a compound too, and in a denial: "das Firmenkonto ist doch nicht eröffnet" is about the account. */
function cuedIn(text: string, options: readonly Option[]): string | undefined {
  const [named, another] = options.filter(({ cues = [] }) =>
    cues.some((cue) => fold(text).includes(fold(cue))),
  );
  return another ? undefined : named?.value;
}

/**
 * Fields grouped under an option of the form's first choice belong to that option. Once a message names an option,
 * the other options' fields go, and so do the options that would need them.
 */
export function narrowed(text: string, fields: FieldView[]): FieldView[] {
  const [first, ...rest] = fields;
  const chosen = first?.options && optionIn(text, first.options);
  if (!first?.options || !chosen) return fields;
  const isAside = (id?: string): boolean =>
    id !== chosen && rest.some(({ group }) => group && group.id === id);
  const aside = first.options.filter(({ value }) => isAside(value));
  return [
    { ...first, options: first.options.filter((option) => !aside.includes(option)) },
    ...rest.filter(({ group }) => !aside.some(({ value }) => value === group?.id)),
  ];
}

/** What follows each separator, with the words before it. */
function assignments(clause: string): { subject: string[]; value: string }[] {
  return [...clause.matchAll(separator)].slice(0, 6).map(({ 0: sign, index }) => ({
    subject: wordsOf(clause.slice(0, index)).filter((word) => !isFiller(word)),
    value: unquoted(clause.slice(index + sign.length).replace(closingVerb, "")),
  }));
}

/** "set the website to elbtal.example.com", "Registernummer: HRB 12345" */
function labelledIn(text: string, { label }: FieldView): string | undefined {
  const endsIn = (subject: string[], name: string[]): boolean =>
    name.every((word, index) => sameWord(subject.at(index - name.length) ?? "", word));
  // "Smith and Sons" is one value, so the message is cut into clauses only where each has its own label.
  const clauses = clausesOf(text);
  return (clauses.every((clause) => assignments(clause).length > 0) ? clauses : [text])
    .flatMap(assignments)
    .find(({ subject }) => both(label).some((name) => endsIn(subject, wordsOf(name))))?.value;
}

/** Where a form takes one text, it need not be labelled: "check the name Nordlicht", "word this: we roast coffee". */
function soleTextIn(text: string, one: FieldView, fields: readonly FieldView[]): string | undefined {
  const isSole = fields.every((other) => other === one || other.control === "choice");
  if (!isSole || (one.control !== "text" && one.control !== "longText")) return undefined;
  const marked = /: (.+)/.exec(text)?.[1] ?? /["„“]([^"„“”]+)["“”]/.exec(text)?.[1];
  if (marked) return unquoted(marked);
  const pieces = text.replace(/[.!?]$/, "").split(" ");
  const isLabel = (piece: string): boolean =>
    both(one.label)
      .flatMap(wordsOf)
      .some((name) => new RegExp(`${name}(n|s|es)?$`, "i").test(piece));
  const after = pieces.slice(pieces.findIndex(isLabel) + 1 || pieces.length).join(" ");
  const value = after.replace(
    /(?:(?:^| )(?:\p{Ll}*prüfen|checken|formulieren|bitte|please|ok|okay|available|frei))+$/u,
    "",
  );
  const isValue =
    /^[\p{Lu}\d]|^\S+$/u.test(value) || (one.control === "longText" && /^(for|für) \S+ \S/.test(value));
  return isValue && !isSmallTalk(value) ? value.replace(/^(for|für) /, "") : undefined;
}

function addressIn(text: string, fields: readonly FieldView[]): Record<string, string> {
  const { street } = field.germanAddress(unnamed);
  const line = assignments(text).findLast(({ value }) => /\d.* \d{4,5} \p{L}/u.test(value))?.value ?? "";
  const parts = line ? Object.entries(street.group?.split(line) ?? {}) : [];
  return Object.fromEntries(
    parts.filter(([name]) =>
      fields.some(({ path, group }) => path === name && group?.id === street.group?.id),
    ),
  );
}
