import { fold } from "@prokura/core/pure";

/** Banks write "Müller", "Mueller" and "MULLER", and run words into numbers. */
export function wordsOf(text: string): string[] {
  return (
    fold(text)
      .replace(/([aou])e/g, "$1")
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

export interface Hit<Value> {
  value: Value;
  /** As it is listed. */
  phrase: string;
  /** Where it stands among the words, in characters. */
  from: number;
  to: number;
}

type Finder<Value> = (words: readonly string[]) => Hit<Value>[];

const mostWords = 5;

/**
 * Finds phrases however they are spaced or dotted, in the order in which they stand, and none within a longer one.
 * `|` parts alternatives, and a `*` at either end stands for the rest of a word.
 */
export function finderOf<Value>(
  entries: readonly (readonly [phrases: string, value: Value])[],
): Finder<Value> {
  type Listed = Pick<Hit<Value>, "value" | "phrase">;
  const whole = new Map<string, Listed>();
  const partial: [needle: string, Listed][] = [];
  for (const [phrases, value] of entries) {
    for (const phrase of phrases.split("|")) {
      const listed = { value, phrase: phrase.replaceAll("*", "") };
      const [before, after] = [phrase.at(0), phrase.at(-1)].map((end) => (end === "*" ? "" : " "));
      if (before && after) whole.set(wordsOf(phrase).join(""), listed);
      else partial.push([`${before}${wordsOf(phrase).join(" ")}${after}`, listed]);
    }
  }

  return (words) => {
    const hits: Hit<Value>[] = [];
    let from = 0;
    words.forEach((word, at) => {
      let joined = "";
      words.slice(at, at + mostWords).forEach((next, gaps) => {
        joined += next;
        const listed = whole.get(joined);
        if (listed) hits.push({ ...listed, from, to: from + joined.length + gaps });
      });
      from += word.length + 1;
    });
    const text = ` ${words.join(" ")} `;
    for (const [needle, listed] of partial) {
      const at = text.indexOf(needle);
      if (at < 0) continue;
      const start = needle.startsWith(" ") ? at : at - 1;
      hits.push({ ...listed, from: start, to: start + needle.trim().length });
    }
    hits.sort((one, other) => one.from - other.from || other.to - one.to);
    return hits.filter((hit, at) => !hits.slice(0, at).some(({ to }) => to >= hit.to));
  };
}

/** Gives the first of the phrases that the words hold. */
export function anyOf(...phrases: string[]): (words: readonly string[]) => string | undefined {
  const find = finderOf(phrases.map((some) => [some, true] as const));
  return (words) => find(words)[0]?.phrase;
}
