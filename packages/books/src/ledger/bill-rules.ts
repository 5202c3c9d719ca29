import type { Cents, Day } from "@prokura/core/pure";
import type { Bill, BillPayment } from "@prokura/db";
import { inEuros } from "../paper/rounding";
import type { NewPosting } from "./open-item";
import { balancedBy, type PartShare, plainPosting, postShares, sharesOfParts } from "./part-shares";
import { type Amounts, isSomething, negated, portionOf, totalOf } from "./shares";
import { later, taxDayOfPurchase, taxDayOncePaid } from "./tax-days";

type Posted = Pick<
  Bill,
  "status" | "gross" | "currency" | "exchangeRate" | "parts" | "issuedOn" | "suppliedOn"
>;
type Paid = Pick<BillPayment, "paidOn" | "amount" | "cashDiscount" | "euros" | "method">;

export interface BillEntry {
  kind: "bill" | "billPayment";
  bookedOn: Day;
  postings: NewPosting[];
}

/** A bill without a rate is worth what its first payment cost. */
function worthOfBill(
  { gross, currency, exchangeRate }: Posted,
  payments: readonly Paid[],
): Amounts | undefined {
  if (currency === "EUR") return { amount: gross, original: gross };
  if (exchangeRate) return { amount: inEuros(gross, exchangeRate), original: gross };
  const first = payments.find(({ amount }) => amount !== 0);
  return first && { amount: first.euros, original: first.amount };
}

function postTaxed(bill: Posted, shares: readonly PartShare[], notBefore?: Day): NewPosting[] {
  return shares.flatMap((share) =>
    postShares([share], { taxedOn: later(taxDayOfPurchase(bill, share.taxCase), notBefore) }),
  );
}

function taxAdvance(bill: Posted, shares: readonly PartShare[], paidOn: Day): NewPosting[] {
  return shares.flatMap((share) => {
    const taxedOn = taxDayOncePaid(bill, share.taxCase, paidOn);
    if (!share.taxCase || taxedOn === taxDayOfPurchase(bill, share.taxCase)) return [];
    return [...postTaxed(bill, negated([share])), ...postShares([share], { taxedOn })];
  });
}

/** The bill and its payments, which are given oldest first. */
export function postBill(bill: Posted, payments: readonly Paid[]): BillEntry[] {
  const worth = worthOfBill(bill, payments);
  if (bill.status === "draft" || !worth) return [];
  const billed = sharesOfParts(bill.parts, worth);
  const owed = balancedBy("payables", postTaxed(bill, billed));
  let open = billed;

  function take(original: Cents): PartShare[] {
    if (original === 0) return [];
    // A payment that came back reopens the bill in its first proportions.
    const taken = portionOf(original * totalOf(open).original > 0 ? open : billed, original);
    open = open.map((share, at) => ({ ...share, ...totalOf([share, ...negated(taken.slice(at, at + 1))]) }));
    return taken;
  }
  const paid = payments.map((payment): BillEntry => {
    // § 17(1) UStG: the cash discount lowers cost and input tax when it is taken.
    const discount = postTaxed(bill, negated(take(payment.cashDiscount)), payment.paidOn);
    const settled = take(payment.amount);
    const postings = [
      ...balancedBy("payables", discount),
      ...postMoney(settled, payment),
      ...taxAdvance(bill, settled, payment.paidOn),
    ];
    return { kind: "billPayment", bookedOn: payment.paidOn, postings };
  });
  return [{ kind: "bill", bookedOn: bill.issuedOn, postings: owed }, ...paid];
}

function postMoney(shares: readonly PartShare[], { paidOn, euros, method }: Paid): NewPosting[] {
  const settled = totalOf(shares);
  const loss = euros - settled.amount;
  const exchange = plainPosting(loss > 0 ? "exchangeLosses" : "exchangeGains", { amount: loss, original: 0 });
  // The cost stays on its account. The pair only gives it its day for profit by cash.
  const byCash = shares.filter(({ countsByCash }) => countsByCash);
  return balancedBy(
    method === "cash" ? "cash" : "moneyInTransit",
    [
      plainPosting("payables", settled),
      { ...exchange, cashOn: paidOn },
      ...postShares(byCash, { paidOn }),
      ...postShares(negated(byCash), {}),
    ].filter(isSomething),
  );
}
