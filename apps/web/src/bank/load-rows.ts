import {
  type Candidate,
  candidatesForTransactions,
  type ListedTransaction,
  likelyCategories,
  paidWords,
  partyOf,
  reasonWords,
  receiptMark,
  rulePartyOf,
  transactionNumber,
} from "@prokura/books";
import { type Context, formatDay, type Locale, localize, sum, type Text } from "@prokura/core";
import type { Offer, ReviewRow } from "./row";

const unvalued = {
  de: "Wird erst gebucht, wenn sein Wert in Euro oder der Kurs seines Monats eingetragen ist",
  en: "Only posted once its value in euros or its month's rate is entered",
};

const countsTwice = (document: string): Text => ({
  de: `Das könnte die Zahlung zu ${document} sein. Dann ordnen Sie sie dort zu: Mit einer Kategorie zählte sie doppelt.`,
  en: `This may be the payment for ${document}. If so, match it to that: with a category it would count twice.`,
});

function offerOf({ kind, title, reasons, action, input }: Candidate, locale: Locale): Offer {
  return {
    isReceipt: kind === "receipt",
    title,
    detail: reasons.map((reason) => reason[locale]).join(" · "),
    action,
    input,
  };
}

/** Transactions as the browser works on them, each with all that may belong to it. */
export async function loadRows(
  context: Context,
  transactions: ListedTransaction[],
  locale: Locale,
): Promise<{ row: ReviewRow; candidates: Candidate[] }[]> {
  const likelyFor = await likelyCategories(context, transactions);
  const candidatesById = await candidatesForTransactions(context, transactions);
  return transactions.map((transaction) => {
    const { id, companyId, amount, currency, status, parts, memo, pays, reason } = transaction;
    const candidates = candidatesById.get(id) ?? [];
    const offered = candidates.find(({ isLikely }) => isLikely);
    const payable = candidates.find(({ isLikely, kind }) => isLikely && kind !== "receipt");
    const row = {
      ...{ id, amount, currency, status, parts, memo },
      href: `/companies/${companyId}/bank/transactions/${id}`,
      title: partyOf(transaction),
      about: [formatDay(transaction.bookedOn), transactionNumber(transaction), transaction.account].join(
        " · ",
      ),
      party: rulePartyOf(transaction),
      pays: pays.map((paid) => paidWords(paid)[locale]),
      rest: amount - sum(pays.map((paid) => paid.amount)),
      why: reason && !(payable && reason.by === "likelyMatch") ? reasonWords(reason)[locale] : undefined,
      receipt: localize(receiptMark(transaction), locale),
      lacksReceipt: transaction.taxAtStake !== null,
      likely: likelyFor(transaction),
      offer: offered && offerOf(offered, locale),
      caution: payable && countsTwice(payable.number)[locale],
      obstacle: currency !== "EUR" && transaction.euros === null ? unvalued[locale] : undefined,
    };
    return { row, candidates };
  });
}
