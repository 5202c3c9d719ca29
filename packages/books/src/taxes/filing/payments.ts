import type { Context } from "@prokura/core";
import { transactions } from "@prokura/db";
import { and, eq, inArray, sql } from "drizzle-orm";
import { transactionNumber } from "../../bank/transactions/words";
import { periodKey } from "../../periods/period";
import { type Allotment, allot, type Balance, balanceOf, type VatPayment } from "./allot";
import { type PeriodReturns, submittedReturns } from "./returns";

export interface AllottedPayment extends VatPayment, Allotment {
  transactionId: string;
  number: string;
  url: string;
}

export interface SettledReturns extends PeriodReturns {
  payments: AllottedPayment[];
  /** Of the current return. */
  balance?: Balance;
}

export interface VatAccount {
  periods: SettledReturns[];
  /** All that is booked as VAT paid or refunded, oldest first. */
  payments: AllottedPayment[];
}

async function loadPayments({ tx, actor, url }: Context): Promise<Omit<AllottedPayment, keyof Allotment>[]> {
  const { companyId, status, parts, bookedOn, number } = transactions;
  const rows = await tx
    .select()
    .from(transactions)
    // Spelled as the index has it.
    .where(
      and(
        eq(companyId, actor.companyId),
        sql`${parts} @> '[{"category": "vatPayments"}]'`,
        inArray(status, ["booked", "checked"]),
      ),
    )
    .orderBy(bookedOn, number);
  return rows.flatMap((row) => {
    const euros = row.currency === "EUR" ? row.amount : row.euros;
    if (euros === null) return [];
    return row.parts
      .filter(({ category }) => category === "vatPayments")
      .map(({ amount, note }) => ({
        transactionId: row.id,
        number: transactionNumber(row),
        url: url(`/bank/transactions/${row.id}`),
        bookedOn: row.bookedOn,
        amount: -Math.round(amount * (euros / row.amount)),
        memo: row.memo,
        note,
        vatPeriod: row.vatPeriod,
      }));
  });
}

/** No match is stored, so it follows whatever is imported, recategorised, deleted or undone. */
export async function vatAccount(context: Context): Promise<VatAccount> {
  const returns = await submittedReturns(context);
  const claims = returns.map(({ period, submissions }) => ({
    period,
    payables: submissions.filter(({ state }) => state !== "withdrawn").map(({ payable }) => payable),
  }));
  const payments = allot(claims, await loadPayments(context));
  const periods = returns.map((one) => {
    const own = payments.filter(({ to }) => to === periodKey(one.period));
    return { ...one, payments: own, balance: one.current && balanceOf(one.current.payable, own) };
  });
  return { periods, payments };
}
