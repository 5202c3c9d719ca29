import type { Cents, Day } from "@prokura/core";
import type { Account, Paper } from "@prokura/db";
import type { NewPosting, OpenItem } from "./open-item";
import { isSomething, negated, pieceOf, portionOf, type Share, shareAt, sharesOf, totalOf } from "./shares";
import { ignoresPayment, isInEarlierMonth, later, supplyDayOf, taxDayOf } from "./tax-days";

// Every rule is pure and gives postings that balance. The receivable is kept by rate and part,
// so that a payment says how much tax it brought in.

type Days = Partial<Pick<NewPosting, "sollOn" | "istOn" | "cashOn">>;

const blank = { taxCase: null, rate: null, part: null, sollOn: null, istOn: null, cashOn: null };

/** Beside these, the tax goes to an account of its own. */
const netAccounts: readonly Account[] = ["sales", "depositsReceived", "cashDiscounts", "badDebts"];

function debit(account: Account, shares: readonly Share[], days: Days = {}): NewPosting[] {
  return shares.filter(isSomething).map((share) => ({
    ...blank,
    ...share,
    ...days,
    account: share.part === "tax" && netAccounts.includes(account) ? "outputVat" : account,
  }));
}

function credit(account: Account, shares: readonly Share[], days?: Days): NewPosting[] {
  return debit(account, negated(shares), days);
}

function agreedOn(paper: Paper, day: Day): Days {
  return { sollOn: day, istOn: ignoresPayment(paper) ? day : null };
}

function advancedOn(paper: Paper, day: Day): Days {
  return { sollOn: ignoresPayment(paper) ? null : day };
}

/** Raises what is owed, or lowers it. Asking for a deposit is neither a sale nor taxed. */
function charge(paper: Paper, shares: Share[], account: Account, day: Day): NewPosting[] {
  return [
    ...debit("receivables", shares),
    ...(paper.kind === "deposit"
      ? credit("depositsBilled", shares)
      : credit(account, shares, agreedOn(paper, day))),
  ];
}

/** A final invoice turns its paid `deposits` into sales, and takes off the tax that they bore (§ 14(5) UStG). */
export function postInvoice(
  paper: Paper,
  deposits: readonly OpenItem[] = [],
  taxedOn: Day = taxDayOf(paper),
): NewPosting[] {
  const received = deposits.flatMap(({ billed }) => billed);
  return [
    ...charge(paper, sharesOf(paper), "sales", taxedOn),
    ...debit("depositsReceived", received, advancedOn(paper, taxedOn)),
    ...credit("sales", received, agreedOn(paper, taxedOn)),
  ];
}

/** In the period of the change (§ 17(1) UStG), at the euros of `left`: what there is to credit. */
export function postCredit(item: OpenItem, paper: Paper, left: readonly Share[]): NewPosting[] {
  const shares = sharesOf(paper).map((share) => ({
    ...share,
    ...pieceOf(shareAt(left, share.rate, share.part), share.original),
  }));
  return charge(item.paper, shares, "sales", later(paper.issuedOn, item.taxedOn));
}

/** A cash discount or a bad debt lowers each rate's net and tax pro rata (§ 17(1) and (2) no. 1 UStG). */
export function postReduction(
  item: OpenItem,
  { account, day, original }: { account: "cashDiscounts" | "badDebts"; day: Day; original: Cents },
): NewPosting[] {
  // Where a final invoice's deposit was refunded, more can be owed than it asks for itself.
  const owed = original > totalOf(item.billed).original ? item.open : item.billed;
  return charge(item.paper, negated(portionOf(owed, original)), account, later(day, item.taxedOn));
}

export interface Money {
  account: "moneyInTransit" | "cash";
  day: Day;
  /** Euros that moved, and what they settle in the invoice's currency. Both are negative for a refund. */
  amount: Cents;
  original: Cents;
}

export function postMoney(item: OpenItem, { account, day, amount, original }: Money): NewPosting[] {
  const shares = portionOf(item.open, original);
  const loss = totalOf(shares).amount - amount;
  const exchange: Account = loss > 0 ? "exchangeLosses" : "exchangeGains";
  return [
    { ...blank, account, amount, original },
    ...credit("receivables", shares, { istOn: ignoresPayment(item.paper) ? null : day, cashOn: day }),
    { ...blank, account: exchange, amount: loss, original: 0, cashOn: day },
    ...taxAdvance(item, shares, day),
  ].filter(isSomething);
}

/** What is paid before the supply is taxed when it comes in, under Soll too (§ 13(1) no. 1 a sentence 4 UStG). */
function taxAdvance({ paper, taxedOn }: OpenItem, shares: Share[], day: Day): NewPosting[] {
  if (paper.kind === "deposit") {
    return [
      ...debit("depositsBilled", shares),
      ...credit("depositsReceived", shares, advancedOn(paper, day)),
    ];
  }
  if (ignoresPayment(paper) || !isInEarlierMonth(day, supplyDayOf(paper))) return [];
  return [...debit("sales", shares, { sollOn: taxedOn }), ...credit("sales", shares, { sollOn: day })];
}

/** Where nothing is owed, what was overpaid at one rate has paid for another. Mostly there is no such rest. */
export function postClearing(item: OpenItem, day: Day): NewPosting[] {
  if (totalOf(item.open).original !== 0) return [];
  return postMoney(item, { account: "moneyInTransit", day, amount: 0, original: 0 });
}

/** A mistake is taken back on its own days. A change counts `from` the day on which it happens. */
export function postReversal(postings: readonly NewPosting[], from?: Day): NewPosting[] {
  return negated(postings).map(({ sollOn, istOn, cashOn, ...posting }) => ({
    ...posting,
    sollOn: sollOn && later(sollOn, from),
    istOn: istOn && later(istOn, from),
    cashOn: cashOn && later(cashOn, from),
  }));
}

/** Within the month of its issue, a paper is void from the start. After that, its cancellation is a change (§ 17). */
export function postCancellation(
  postings: readonly NewPosting[],
  issuedOn: Day,
  cancelledOn: Day,
): NewPosting[] {
  return postReversal(postings, isInEarlierMonth(issuedOn, cancelledOn) ? cancelledOn : undefined);
}
