import { fold } from "@prokura/core";

const legalForms = new Set(
  `gmbh ggmbh mbh ug haftungsbeschrankt haftungsbeschraenkt ag kg kgaa ohg gbr ek ekfm ev eg se partg mbb co
   ltd limited llc llp inc corp plc bv nv sa sas sarl srl spa sl sro ab aps oy`.split(/\s+/),
);
const fillers = new Set("und and der die das the firma fa herr herrn frau mr mrs ms".split(" "));

/** In lower case, without punctuation. "e. K." and "S.à r.l." become one word each. */
function wordsOf(text: string): string[] {
  const joined = text
    .normalize()
    .toLowerCase()
    .replace(/(?<![\p{L}\p{N}])(?:\p{L}\. ?)+(?:à r\.l|\p{L})(?![\p{L}\p{N}@])/gu, (dotted) =>
      dotted.replace(/[. ]/g, ""),
    );
  return joined.match(/[\p{L}\p{N}]+/gu) ?? [];
}

const isLegalForm = (word: string): boolean => legalForms.has(fold(word));

export interface Name {
  /** What tells one name from another: "müller", "söhne". */
  words: string[];
  /** Such as "gmbh" or "gmbhcokg"; empty where none is named. */
  legalForm: string;
}

export function parseName(text: string): Name {
  const [first, ...rest] = wordsOf(text).filter((word) => !fillers.has(word));
  if (!first) return { words: wordsOf(text), legalForm: "" };
  // No name begins with its legal form: "AB Technik" is not a Swedish company.
  const legalForm = rest.filter((word) => isLegalForm(word) && !word.startsWith("haftung")).join("");
  return { words: [first, ...rest.filter((word) => !isLegalForm(word))], legalForm: fold(legalForm) };
}

const spelledOut = (word: string): string => fold(word.replace(/[äöü]/g, "$&e"));

/** "Müller" is "Mueller" and "Muller", but "Bauer" is not "Baur". */
export function isSameWord(one: string, other: string): boolean {
  return fold(one) === fold(other) || spelledOut(one) === spelledOut(other);
}

/** But for case, umlauts, spacing and punctuation. A legal form counts only where both name one. */
export function isSameName(one: Name, other: Name): boolean {
  const mayBeSameForm = !one.legalForm || !other.legalForm || one.legalForm === other.legalForm;
  return mayBeSameForm && isSameWord(one.words.join(""), other.words.join(""));
}
