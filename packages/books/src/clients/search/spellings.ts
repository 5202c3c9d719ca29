/** Letters that stand for one sound in names: Meier and Mayer, Schmidt and Schmitt, Philipp and Filip. */
const alike = [
  ["ei", "ai", "ey", "ay"],
  ["ie", "i", "y"],
  ["ph", "ff", "f", "v"],
  ["dt", "tt", "th", "t", "d"],
  ["ck", "k", "c"],
  ["tz", "z"],
  ...[..."lmnprs"].map((letter) => [letter + letter, letter]),
];
const sound = new RegExp(
  `${alike
    .flat()
    .sort((a, b) => b.length - a.length)
    .join("|")}|.`,
  "g",
);
const letters = [..."abcdefghijklmnopqrstuvwxyz"];

/** A longer word is known by its beginning, which also forgives whatever goes wrong after it. */
const longestCompared = 8;
/** Up to here, the beginning of a misspelling would fit too much. */
const longestWhole = 5;

/** One letter left out, added, replaced or swapped with the next. */
function typosOf(word: string): string[] {
  return [...word, ""].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    return [
      before + after,
      before + after.slice(0, 1) + letter + after.slice(1),
      ...letters.flatMap((other) => [before + other + after, before + other + letter + after]),
    ];
  });
}

/** With up to `most` sounds written another way. */
function respellingsOf([first, ...rest]: string[], most: number): string[] {
  if (first === undefined || most === 0) return [(first ?? "") + rest.join("")];
  const ways = alike.find((group) => group.includes(first)) ?? [first];
  return ways.flatMap((way) => respellingsOf(rest, way === first ? most : most - 1).map((end) => way + end));
}

/**
 * The prefixes that a folded word may have been meant as; one that ends in a space is a whole word. Trying each in
 * the index costs the same however many clients there are, and needs no extension.
 */
export function spellingsOf(word: string): string[] {
  if (!/^[a-z]{3,}$/.test(word)) return [word];
  const start = word.slice(0, longestCompared);
  const end = word.length > longestWhole ? "" : " ";
  const near = [...respellingsOf(start.match(sound) ?? [], 2), ...typosOf(start)];
  // The index holds "ue" as "u".
  return [...new Set([word, ...near.map((one) => one.replace(/([aou])e+/g, "$1") + end)])];
}
