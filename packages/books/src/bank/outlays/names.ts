import { wordsOf } from "../categorising/known/phrases";

const titles = new Set(["dr", "prof", "herr", "frau"]);
const firms = new Set(["gmbh", "ug", "ag", "kg", "gbr", "ohg"]);

export const nameWords = (name: string): string[] => wordsOf(name).filter((word) => !titles.has(word));

const isFirm = (words: readonly string[]): boolean => words.some((word) => firms.has(word));

/** Whether a statement's party is this person: "WEBER, ANNA" and "A. Weber" are Anna Maria Weber, and "Weber GmbH" is not. */
export function isNamed(party: string, person: string): boolean {
  const [said, own] = [nameWords(party), nameWords(person)];
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last || isFirm(said) !== isFirm(own)) return false;
  if (isFirm(own)) return own.every((word) => firms.has(word) || said.includes(word));
  const hasFirst = said.includes(first) || (said.length === 2 && said.includes(first.charAt(0)));
  return hasFirst && said.includes(last);
}

/** Those of `people` whom a name may mean: the one who has just this name, or else all whose name holds it or is part of it. */
export function meantBy<Person extends { name: string }>(typed: string, people: readonly Person[]): Person[] {
  const said = nameWords(typed);
  const isPart = (name: string): boolean =>
    said.length > 0 && said.every((word) => nameWords(name).includes(word));
  const same = people.filter(({ name }) => isPart(name) && nameWords(name).length === said.length);
  return same.length > 0 ? same : people.filter(({ name }) => isPart(name) || isNamed(typed, name));
}
