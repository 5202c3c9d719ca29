import { type Cents, type Day, sum } from "@prokura/core/pure";
import type { Subscriber } from "@prokura/db";
import { grouped } from "../grouped";
import type { NewPosting } from "../ledger/open-item";
import { balancedBy, plainPosting } from "../ledger/part-shares";
import { negated, portionOf, totalOf } from "../ledger/shares";

/** What one transaction, bill or manual entry comes to. */
export interface Recorded {
  id: string;
  voucher: string;
  party: string;
  bookedOn: Day;
}

export interface CapitalPayment extends Recorded {
  amount: Cents;
}

export interface Cost extends Recorded {
  /** Its nets and their input tax, as debits. */
  postings: NewPosting[];
  /** What of it people paid with their own money. */
  paidBy: { name: string; amount: Cents }[];
}

/** What of one cost stays with one founder, or with all of them where their names are not known. */
export interface Excess {
  cost: Cost;
  name: string | null;
  amount: Cents;
}

export const euros = (amount: Cents): { amount: Cents; original: Cents } => ({ amount, original: amount });

export const grossOf = ({ postings }: Cost): Cents => totalOf(postings).amount;

/** What of each amount falls within `limit`, in their order. By running totals, so that a refund frees it again. */
export function within(amounts: readonly Cents[], limit: Cents): Cents[] {
  let total = 0;
  return amounts.map((amount) => {
    const before = Math.min(total, limit);
    total += amount;
    return Math.min(total, limit) - before;
  });
}

/** Whoever paid it privately is not paid back for it. The founders owe the rest by their shares. */
function borneBy(cost: Cost, excess: Cents, shareholders: readonly Subscriber[]): Excess[] {
  const sign = Math.sign(excess);
  const payers = cost.paidBy.filter(({ amount }) => amount * sign > 0);
  const own = within(
    payers.map(({ amount }) => amount * sign),
    excess * sign,
  ).map((amount) => amount * sign);
  const rest = excess - sum(own);
  const holders = shareholders.map(({ name, nominal }) => ({ name, ...euros(nominal) }));
  const all = [
    ...payers.map(({ name }, at) => ({ name, amount: own[at] ?? 0 })),
    ...(holders.length > 0 ? portionOf(holders, rest) : [{ name: null, amount: rest }]),
  ];
  return [...grouped(all, ({ name }) => name)]
    .map(([name, some]) => ({ cost, name, amount: sum(some.map(({ amount }) => amount)) }))
    .filter(({ amount }) => amount !== 0);
}

/** The company bears the earliest costs, up to the cap in its articles (§ 26(2) AktG by analogy). */
export function excessOf(costs: readonly Cost[], cap: Cents, shareholders: readonly Subscriber[]): Excess[] {
  const borne = within(costs.map(grossOf), cap);
  return costs.flatMap((cost, at) => borneBy(cost, grossOf(cost) - (borne[at] ?? 0), shareholders));
}

/** Each of one cost's. What the company does not bear it has no input tax for. */
export function postExcess(cost: Cost, amounts: readonly Cents[]): NewPosting[][] {
  let left = cost.postings;
  return amounts.map((amount) => {
    const taken = negated(portionOf(left, amount));
    left = left.map((posting, at) => ({ ...posting, ...euros(posting.amount + (taken[at]?.amount ?? 0)) }));
    return balancedBy("private", taken);
  });
}

/** § 272(1) HGB: the capital stands at its nominal from the deed on, and what is unpaid is taken off. */
export function postSubscription(capital: Cents): NewPosting[] {
  return balancedBy("shareCapital", [plainPosting("capitalOwed", euros(capital))]);
}

/** A payment is categorised as capital, which is there already: it lowers what is owed instead. */
export function postPayment(amount: Cents): NewPosting[] {
  return postSubscription(0 - amount);
}
