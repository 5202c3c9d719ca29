import { type Cents, type Day, sum } from "@prokura/core";
import { monthStart } from "../../paper/months";
import { type Period, periodKey } from "../../periods/period";
import { readPeriod } from "../../periods/read-period";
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

/** What was still to be paid on moving in, for returns up to `period`. */
export interface EarlierDebt {
  period: Period;
  amount: Cents;
  since: Day;
}

export function settlesEarlier(
  { period, since }: EarlierDebt,
  { to, bookedOn }: Allotment & Pick<VatPayment, "bookedOn">,
): boolean {
  return to !== null && bookedOn >= since && readPeriod(to, bookedOn).to <= period.to;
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
  earlier?: EarlierDebt,
): (Payment & Allotment)[] {
  const said = payments.map(stated);
  const before = new Map<string | null, Cents>();
  const saidTo = (key: string): Cents =>
    sum(payments.filter((_, at) => said[at]?.to === key).map(({ amount }) => amount));
  const inAll = new Map(claims.map(({ period }) => [periodKey(period), saidTo(periodKey(period))]));

  const saidEarlier = payments.filter(
    (one, at) => earlier && settlesEarlier(earlier, { ...one, to: said[at]?.to ?? null }),
  );
  let earlierLeft = (earlier?.amount ?? 0) - sum(saidEarlier.map(({ amount }) => amount));

  /** It may be that of several returns, and so be paid in parts. */
  function toEarlier({ amount, bookedOn }: VatPayment): Allotment | undefined {
    const fits = Math.sign(amount) === Math.sign(earlierLeft) && Math.abs(amount) <= Math.abs(earlierLeft);
    if (
      !earlier ||
      !fits ||
      bookedOn < earlier.since ||
      earlier.since < monthStart(bookedOn, -monthsByAmount)
    )
      return undefined;
    earlierLeft -= amount;
    return { to: periodKey(earlier.period), by: "amount" };
  }

  function byAmount({ amount, bookedOn }: VatPayment): Allotment | undefined {
    const recent = claims.filter(
      ({ period }) => period.to <= bookedOn && period.to >= monthStart(bookedOn, -monthsByAmount),
    );
    const claim = recent.find(({ period, payables }) => {
      const key = periodKey(period);
      return inAll.get(key) !== payables.at(-1) && payables.includes((before.get(key) ?? 0) + amount);
    });
    if (!claim) return undefined;
    const to = periodKey(claim.period);
    inAll.set(to, (inAll.get(to) ?? 0) + amount);
    return { to, by: "amount" };
  }

  return payments.map((payment, at) => {
    const [first, second] = payment.amount === earlierLeft ? [toEarlier, byAmount] : [byAmount, toEarlier];
    const allotment = said[at] ?? first(payment) ?? second(payment) ?? { to: null };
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
