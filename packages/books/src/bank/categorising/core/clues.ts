import { partyKeyOf } from "../../transactions/party-key";
import { bankIn, merchantIn, middlemanIn, withoutCardWords } from "../known/middlemen";
import { payeeMentioned, payeeNamed } from "../known/payees";
import { anyOf, wordsOf } from "../known/phrases";
import type { Listed } from "../known/usage";
import type { Payment } from "./knowledge";

/** A payment, read once for all who judge it. */
export interface Clues {
  payment: Payment;
  isOut: boolean;
  /** Who was really paid or paid: the merchant behind a middleman, where the statement names one. */
  who: string;
  key: string;
  name: string[];
  /** The party as the statement has it, middleman and all. */
  stated: string[];
  memo: string[];
  /** The memo and the bank's own word for it. */
  text: string[];
  /** A middleman or a bank that names no merchant, or no party at all. */
  isAnonymous: boolean;
  isBank: boolean;
  middleman?: string;
  /** Whether IBAN and creditor id are the payee's own. Those of a card payment are a clearing house's. */
  isDirect: boolean;
  payee?: Listed;
}

const cardIn = anyOf("Karte|Karten*|*karte|girocard|Debitk*|Visa|Mastercard|Card|ELV|Apple Pay|Google Pay");

export function cluesOf(payment: Payment): Clues {
  const party = withoutCardWords(payment.party);
  const partyWords = wordsOf(party);
  const middleman = /^SQ ?\*/.test(party) ? "Square" : middlemanIn(partyWords);
  const isBank = partyWords.length === 0 || bankIn(partyWords) !== undefined;
  const merchant = middleman || isBank ? merchantIn(party, payment.memo) : undefined;
  const who = merchant ?? party;
  const [name, memo] = [merchant ? wordsOf(merchant) : partyWords, wordsOf(payment.memo)];
  const text = [...memo, ...wordsOf(payment.bookingText ?? "")];
  const isAnonymous = !merchant && (isBank || middleman !== undefined);
  const payee = payeeNamed(name, memo) ?? (isAnonymous ? payeeMentioned(memo) : undefined);
  return {
    payment,
    isOut: payment.amount < 0,
    who,
    key: isAnonymous && payee && !payee.isTrade ? partyKeyOf(payee.name) : partyKeyOf(who),
    name,
    stated: party === payment.party ? partyWords : wordsOf(payment.party),
    memo,
    text,
    isAnonymous: isAnonymous && !(payee && !payee.isTrade),
    isBank: isBank && !merchant,
    middleman,
    isDirect: !middleman && !isBank && !cardIn(text),
    payee,
  };
}

/** Where no payee is named, the memo's words stand in for one. */
export function guessKey({ isOut, key, isAnonymous, memo }: Clues): string {
  const words = isAnonymous ? memo.filter((word) => /^\D{3}/.test(word)).slice(0, 4) : [];
  return [isOut ? "-" : "+", key, ...words].join(" ").slice(0, 200);
}
