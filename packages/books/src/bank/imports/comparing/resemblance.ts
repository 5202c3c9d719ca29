import { fold } from "@prokura/core/pure";
import type { ImportRow } from "@prokura/db";

export type Wording = Pick<ImportRow, "party" | "partyIban" | "memo" | "endToEndId" | "bankReference"> &
  Partial<Pick<ImportRow, "movement">>;

/** What is left of a row's texts however a bank has cut, cased, spaced or transliterated them. */
export interface Gist {
  party: string[];
  memo: string[];
  /** Both in one, since some formats have the name in the memo. */
  all: string;
  iban?: string;
  endToEndId?: string;
  reference?: string;
}

const squash = (text: string): string =>
  fold(text)
    .replace(/(?<=[aou])e+/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "");

const wordsOf = (text: string): string[] => text.split(/\s+/).map(squash).filter(Boolean);

/** What banks write where the payer gave no reference. */
const stated = (id: string | null): string | undefined =>
  id && !/^(notprovided|nonref|nichtangegeben)$/.test(squash(id)) ? squash(id) : undefined;

export function gistOf({ party, partyIban, memo, endToEndId, bankReference }: Wording): Gist {
  const words = { party: wordsOf(party), memo: wordsOf(memo) };
  return {
    ...words,
    all: [...words.party, ...words.memo].join(""),
    iban: partyIban && /^[A-Z]{2}\d\d/.test(partyIban) ? partyIban : undefined,
    endToEndId: stated(endToEndId),
    reference: stated(bankReference),
  };
}

const differ = (one?: string, other?: string): boolean => !!one && !!other && one !== other;
const agree = (one?: string, other?: string): boolean => !!one && one === other;

export const goToOtherAccounts = (one: Gist, other: Gist): boolean => differ(one.iban, other.iban);

/** A provider's exports each list other rows of a day, so a sale and its like are only told apart by their ids. */
export function areOtherMovements(one: Wording, other: Wording): boolean {
  if (!one.movement || !other.movement) return false;
  const [mine, theirs] = [one, other].map(({ bankReference }) => /^([a-z]+)_\w+$/.exec(bankReference ?? ""));
  return one.movement !== other.movement || (mine?.[1] === theirs?.[1] && mine?.[0] !== theirs?.[0]);
}

/** Whether one says no more than the other. A bank's references are only comparable within one format. */
export function areAlike(one: Gist, other: Gist, isSameFormat: boolean): boolean {
  if (differ(one.endToEndId, other.endToEndId)) return false;
  if (isSameFormat && differ(one.reference, other.reference)) return false;
  if (agree(one.reference, other.reference)) return true;
  const isWithin = (words: string[], { all }: Gist): boolean => words.every((word) => all.includes(word));
  const fit = (field: "party" | "memo"): boolean =>
    isWithin(one[field], other) || isWithin(other[field], one);
  return fit("party") && (fit("memo") || agree(one.endToEndId, other.endToEndId));
}

/** Ranks the rows that one row may be. */
export function resemblance(one: Gist, other: Gist): number {
  const shareIn = ({ party, memo }: Gist, { all }: Gist): number =>
    [...party, ...memo].filter((word) => all.includes(word)).length / (party.length + memo.length || 1);
  const ids = (["reference", "endToEndId", "iban"] as const).filter((id) => agree(one[id], other[id]));
  return ids.length + shareIn(one, other) + shareIn(other, one);
}
