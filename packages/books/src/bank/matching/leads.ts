import { addDays, type Day, sum } from "@prokura/core/pure";
import { partyKeyOf } from "../transactions/party-key";
import { type Fit, fitOf, slotsOf } from "./fit";
import { indexed, wordsOf } from "./look-up";
import { amountFor, type Linked, type Matchable } from "./matchable";

const weights = {
  receipt: 8,
  number: 6,
  amount: 4,
  discount: 4,
  returned: 3,
  converted: 2,
  iban: 3,
  party: 3,
  similarParty: 2,
  recorded: 1,
  day: 1,
};

export type Clue = keyof typeof weights;

/** Why a transaction and a document may belong together. */
export interface Lead {
  transaction: Linked;
  document: Matchable;
  clues: Clue[];
  score: number;
  fit?: Fit;
  /** The transaction does not come before the document, nor too long after one that was collected or paid. */
  isPossible: boolean;
}

export const has = ({ clues }: Pick<Lead, "clues">, ...any: Clue[]): boolean =>
  any.some((clue) => clues.includes(clue));

const isAmong = (some: string[], all: string[]): boolean =>
  some.join("").length >= 3 && some.every((word) => all.includes(word));

/** The party's words, and the memo's where only a middleman such as PayPal is named. */
function wordsIn({ partyKey, memo }: Linked): { party: string[]; memo: string[] } {
  const isVeiled = /^(paypal|klarna|stripe|sumup|mollie|adyen|visa|mastercard|$)/.test(partyKey);
  return { party: wordsOf(partyKey), memo: isVeiled ? memo.split(/[^\p{L}\d]+/u).map(partyKeyOf) : [] };
}

function partyClue(
  transaction: Linked,
  words: ReturnType<typeof wordsIn>,
  document: Matchable,
): Clue | undefined {
  if (document.iban && document.iban === transaction.partyIban) return "iban";
  const own = wordsOf(document.partyKey);
  if (isAmong(own, words.party) || isAmong(words.party, own) || isAmong(own, words.memo)) return "party";
  // Shops share a first word with their branches. Clients share a first name with strangers.
  const isAlike = isAmong(own.slice(0, 1), [...words.party.slice(0, 1), ...words.memo]);
  return isAlike && document.kind !== "invoice" ? "similarParty" : undefined;
}

/** The days on which its money is to be expected, and whether it cannot come later. */
function expectedDays(
  document: Matchable,
  fit?: Fit,
): { from: Day; until: Day; isFirm: boolean } | undefined {
  const { kind, issuedOn, dueOn, isCollected } = document;
  if (!issuedOn) return undefined;
  const [from, paidOn] = [addDays(issuedOn, -3), fit?.slots[0]?.recorded?.paidOn];
  if (paidOn)
    return { from: paidOn < issuedOn ? addDays(paidOn, -3) : from, until: addDays(paidOn, 10), isFirm: true };
  if (isCollected) return { from, until: addDays(dueOn ?? issuedOn, 10), isFirm: true };
  return {
    from,
    until: addDays(dueOn ?? addDays(issuedOn, 14), kind === "invoice" ? 60 : 14),
    isFirm: false,
  };
}

function leadOf(transaction: Linked, document: Matchable, party?: Clue, isTelling?: boolean): Lead {
  const { bookedOn, receiptIds } = transaction;
  const amount = amountFor(transaction, document);
  const fit = fitOf(transaction, amount, [document]);
  const days = expectedDays(document, fit);
  const isExpected = days && days.from <= bookedOn && bookedOn <= days.until;
  // A vendor may number as we do, and a short number may be anything.
  const suits = document.gross * amount > 0 || slotsOf(document, Math.sign(amount), bookedOn).length > 0;
  const isNamed = isTelling !== undefined && (party !== undefined || (isTelling && suits));
  const isReturned = !fit && document.paid === -amount && document.currency === transaction.currency;
  const found: (Clue | false | undefined)[] = [
    receiptIds.includes(document.receiptId ?? "") && "receipt",
    isNamed && "number",
    fit?.how,
    isReturned && "returned",
    fit?.slots.some(({ recorded }) => recorded) && "recorded",
    party,
    isExpected && "day",
  ];
  const clues = found.filter((clue) => typeof clue === "string");
  const isPossible = !days || Boolean(isExpected) || (!days.isFirm && bookedOn > days.until);
  return { transaction, document, clues, score: sum(clues.map((clue) => weights[clue])), fit, isPossible };
}

/** Gives a transaction's leads, the best first. */
export function leadFinder(documents: readonly Matchable[]): (transaction: Linked) => Lead[] {
  if (documents.length === 0) return () => [];
  const lookUp = indexed(documents);
  return (transaction) => {
    const words = wordsIn(transaction);
    return [...lookUp(transaction, [...words.party, ...words.memo])]
      .map(([document, isTelling]) =>
        leadOf(transaction, document, partyClue(transaction, words, document), isTelling),
      )
      .sort((one, other) => other.score - one.score);
  };
}
