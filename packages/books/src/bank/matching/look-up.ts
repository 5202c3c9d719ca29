import type { Cents } from "@prokura/core/pure";
import { grouped } from "../../grouped";
import type { Linked, Matchable } from "./matchable";
import { keysIn, spellingsOf } from "./numbers";

/** For a document that the memo names: whether its number is a telling one. */
type Found = Map<Matchable, boolean | undefined>;

/** Of the documents that have nothing but their amount in common with a transaction, so many are looked at. */
const mostByAmount = 10;
/** A word that more parties share, such as "Hotel", only counts along with the amount. */
const mostSharingAWord = 10;

export const wordsOf = (partyKey: string): string[] => partyKey.split(" ").filter(Boolean);

function amountsOf({ open, discount, recorded }: Matchable): Cents[] {
  return [open, open - (discount?.amount ?? 0), ...recorded.map(({ amount }) => amount)].filter(Boolean);
}

const paired = (words: string[], amounts: Cents[]): string[] =>
  words.flatMap((word) => amounts.map((amount) => `${word} ${amount}`));

/** Finds the documents that have anything in common with a transaction and its party's words, without going through all. */
export function indexed(documents: readonly Matchable[]): (transaction: Linked, words: string[]) => Found {
  const sharing = grouped([...new Set(documents.map(({ partyKey }) => partyKey))].flatMap(wordsOf), String);
  const shared = (word: string): number => sharing.get(word)?.length ?? 0;
  const entries = documents.flatMap((document) => {
    const [words, amounts] = [wordsOf(document.partyKey), amountsOf(document)];
    const rare = words
      .toSorted((one, other) => shared(one) - shared(other))
      .filter((word, at) => at === 0 || shared(word) <= mostSharingAWord);
    const keys = new Set([...rare, ...paired(words, amounts), ...amounts, document.iban, document.receiptId]);
    return [...keys].filter(Boolean).map((key) => ({ key, document }));
  });
  const byKey = grouped(entries, ({ key }) => key);
  const byNumber = grouped(
    documents.flatMap((document) =>
      document.references.flatMap(spellingsOf).map((one) => ({ ...one, document })),
    ),
    ({ key }) => key,
  );

  return ({ memo, endToEndId, partyIban, receiptIds, rest, amount, foreignAmount }, words) => {
    const amounts = [...new Set([rest, amount, foreignAmount ?? amount])];
    const alike = [
      ...[...words, ...paired(words, amounts), partyIban, ...receiptIds].flatMap(
        (key) => byKey.get(key) ?? [],
      ),
      ...amounts.flatMap((key) => byKey.get(key)?.slice(-mostByAmount) ?? []),
    ];
    const named = [memo, endToEndId ?? ""].flatMap(keysIn).flatMap((key) => byNumber.get(key) ?? []);
    const found: Found = new Map(alike.map(({ document }) => [document, undefined]));
    for (const { document, isTelling } of named) found.set(document, found.get(document) || isTelling);
    return found;
  };
}
