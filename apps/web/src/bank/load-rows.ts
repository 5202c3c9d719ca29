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
import { type Context, formatDay, type Locale, localize, sum } from "@prokura/core";
import type { Offer, ReviewRow } from "./row";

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
      why: reason ? reasonWords(reason)[locale] : undefined,
      receipt: localize(receiptMark(transaction), locale),
      lacksReceipt: transaction.taxAtStake !== null,
      likely: likelyFor(transaction),
      offer: offered && offerOf(offered, locale),
    };
    return { row, candidates };
  });
}
