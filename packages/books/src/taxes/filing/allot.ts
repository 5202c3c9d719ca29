import { type Cents, type Day, sum } from "@prokura/core";
import { monthStart } from "../../paper/months";
import { type Period, periodKey } from "../../periods/period";
import { periodsNamedIn } from "./reference";

export interface VatPayment {
  bookedOn: Day;
  /** To the tax office. A refund is negative. */
  amount: Cents;
  memo: string;
  /** Of its part of a split transaction. */
  note?: string;
  /** What a person has said. */
  vatPeriod: string | null;
}

export interface Claim {
  period: Period;
  /** Kz 83 of the return and of each correction. */
  payables: Cents[];
}

export interface Allotment {
  /** The period's key. Null where it settles no return that we can tell. */
  to: string | null;
  by?: "person" | "reference" | "amount";
}

export const noReturn = "none";

/** An amount alone says little about a payment that is later than this. */
const monthsByAmount = 12;

/** By a person's word, or by the period that its note or memo names. */
export function stated({ vatPeriod, note = "", memo, bookedOn }: VatPayment): Allotment | undefined {
  if (vatPeriod) return { to: vatPeriod === noReturn ? null : vatPeriod, by: "person" };
  const [named, another] =
    [note, memo].map((text) => periodsNamedIn(text, bookedOn)).find((keys) => keys.length > 0) ?? [];
  if (!named) return undefined;
  return another ? { to: null } : { to: named, by: "reference" };
}

/**
 * By a person's word, else by the period in the memo, else to the oldest return of which exactly this amount is open
 * (as § 225(2) AO has it). Both lists are oldest first.
 */
export function allot<Payment extends VatPayment>(
  claims: readonly Claim[],
  payments: readonly Payment[],
): (Payment & Allotment)[] {
  const said = payments.map(stated);
  const before = new Map<string | null, Cents>();
  const saidTo = (key: string): Cents =>
    sum(payments.filter((_, at) => said[at]?.to === key).map(({ amount }) => amount));
  const inAll = new Map(claims.map(({ period }) => [periodKey(period), saidTo(periodKey(period))]));

  function byAmount({ amount, bookedOn }: VatPayment): Allotment {
    const recent = claims.filter(
      ({ period }) => period.to <= bookedOn && period.to >= monthStart(bookedOn, -monthsByAmount),
    );
    const claim = recent.find(({ period, payables }) => {
      const key = periodKey(period);
      return inAll.get(key) !== payables.at(-1) && payables.includes((before.get(key) ?? 0) + amount);
    });
    if (!claim) return { to: null };
    const to = periodKey(claim.period);
    inAll.set(to, (inAll.get(to) ?? 0) + amount);
    return { to, by: "amount" };
  }

  return payments.map((payment, at) => {
    const allotment = said[at] ?? byAmount(payment);
    before.set(allotment.to, (before.get(allotment.to) ?? 0) + payment.amount);
    return { ...payment, ...allotment };
  });
}

export interface Balance {
  payable: Cents;
  paid: Cents;
  /** Negative where the tax office owes it. */
  open: Cents;
  /** Of a refund as of a payment. `overpaid`: more has moved than the return says. */
  status: "nil" | "open" | "partlyPaid" | "paid" | "overpaid";
}

export function balanceOf(payable: Cents, payments: readonly Pick<VatPayment, "amount">[]): Balance {
  const paid = sum(payments.map(({ amount }) => amount));
  const open = payable - paid;
  const figures = { payable, paid, open };
  if (open === 0) return { ...figures, status: payable === 0 ? "nil" : "paid" };
  if (Math.sign(open) !== Math.sign(payable)) return { ...figures, status: "overpaid" };
  return { ...figures, status: Math.sign(paid) === Math.sign(payable) ? "partlyPaid" : "open" };
}
