import type { Client } from "@prokura/db";
import { isSameName, isSameWord, parseName } from "./names";

type Known = Pick<Client, "name" | "city" | "email" | "number">;

/** The clients whom a text names beyond doubt of spelling. A whole name goes before a part of one. */
export function fitting<One extends Known>(typed: string, candidates: One[]): One[] {
  const said = parseName(typed);
  const isWhole = ({ name }: One): boolean => isSameName(said, parseName(name));
  const isPart = ({ name, city, number }: One): boolean => {
    const own = parseName(name);
    const known = [...own.words, ...parseName(`${city ?? ""} ${number}`).words];
    const isAmong = (words: string[]) => (word: string) => words.some((one) => isSameWord(one, word));
    return (
      ["", own.legalForm].includes(said.legalForm) &&
      said.words.some(isAmong(own.words)) &&
      said.words.every(isAmong(known))
    );
  };
  // "Acme" is as much "Acme Logistik GmbH" as "Acme GmbH". Only with its legal form is a name whole.
  const inFull = candidates.filter((one) => isWhole(one) && parseName(one.name).legalForm === said.legalForm);
  if (inFull.length > 0) return said.legalForm ? inFull : candidates.filter(isWhole);
  return candidates.filter((one) => isWhole(one) || isPart(one) || one.email === typed.toLowerCase());
}
