import { sum } from "@prokura/core/pure";
import type { BankAccount, Match, Transaction } from "@prokura/db";
import type { NewPosting } from "./open-item";
import { balancedBy, plainPosting, postShares, sharesOfParts, worthOf } from "./part-shares";
import { negated, totalOf } from "./shares";

type Posted = Pick<
  Transaction,
  "amount" | "currency" | "euros" | "status" | "parts" | "bookedOn" | "taxedOn"
>;

export function eurosOf({
  amount,
  currency,
  euros,
}: Pick<Transaction, "amount" | "currency" | "euros">): number | null {
  return currency === "EUR" ? amount : euros;
}

export function isBooked({ status }: Pick<Transaction, "status">): boolean {
  return status === "booked" || status === "checked";
}

function eurosInTransit({ amount, euros }: Pick<Match, "amount" | "euros">): number {
  return euros ?? amount;
}

/** What is matched has been posted with its invoice or bill, and only moves on from money in transit. */
export function postTransaction(
  transaction: Posted,
  matches: readonly Pick<Match, "amount" | "euros">[],
  accountKind: BankAccount["kind"],
): NewPosting[] {
  const euros = eurosOf(transaction);
  if (euros === null) return [];
  const { amount: original, bookedOn, taxedOn } = transaction;
  const whole = { amount: euros, original };
  const shares = sharesOfParts(isBooked(transaction) ? transaction.parts : [], whole);
  const matched = sum(matches.map(({ amount }) => amount));
  const assigned = totalOf(shares);
  const inTransit = { amount: sum(matches.map(eurosInTransit)), original: matched };
  // A payment in another currency may have been recorded at other euros than it came to.
  const loss = inTransit.amount - (worthOf(assigned.original + matched, whole) - assigned.amount);
  const exchange = plainPosting(loss > 0 ? "exchangeLosses" : "exchangeGains", { amount: loss, original: 0 });
  return balancedBy(accountKind === "cash" || accountKind === "private" ? accountKind : "bank", [
    ...postShares(negated(shares), { taxedOn: taxedOn ?? bookedOn, paidOn: bookedOn }),
    ...negated([plainPosting("moneyInTransit", inTransit)]),
    { ...exchange, cashOn: bookedOn },
  ]);
}
