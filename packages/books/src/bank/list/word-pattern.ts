import { fold } from "@prokura/core";

const latinLetters = Array.from({ length: 0x180 }, (_, code) => String.fromCharCode(code));
/** Unicode does not take these apart. */
const struckThrough: Record<string, string> = { ł: "l", ø: "o", đ: "d" };

const plain = (text: string): string => fold(text).replace(/[łøđ]/g, (letter) => struckThrough[letter] ?? "");

function anySpellingOf(sign: string): string {
  if (sign === "ss") return "(?:[sS]{2}|ß|ẞ)";
  if (!/[\p{L}\d]/u.test(sign)) return "\\W?";
  const forms = new Set([sign, sign.toUpperCase(), ...latinLetters.filter((one) => plain(one) === sign)]);
  return `[${[...forms].join("")}]${"aou".includes(sign) ? "[eE]?" : ""}`;
}

/**
 * A regular expression that finds a word however its case, accents and umlauts are written: Müller, MUELLER, muller.
 * Folding the one typed word costs an import nothing, unlike a folded copy of each memo.
 */
export function patternOf(word: string): string {
  const signs =
    plain(word)
      .replace(/([aou])e/g, "$1")
      .match(/ss|./gu) ?? [];
  return signs.map(anySpellingOf).join("");
}
