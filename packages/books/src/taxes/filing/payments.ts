import { type Cents, type Context, sum } from "@prokura/core";
import { transactions } from "@prokura/db";
import { and, eq, inArray, sql } from "drizzle-orm";
import { transactionNumber } from "../../bank/transactions/words";
import { lastFiledElsewhere } from "../../opening/earlier-returns";
import { loadOpening } from "../../opening/load";
import { periodKey } from "../../periods/period";
import { loadVatCalendar } from "../settings/calendar";
import {
  type Allotment,
  allot,
  type Balance,
  balanceOf,
  type EarlierDebt,
  settlesEarlier,
  type VatPayment,
} from "./allot";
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
  /** What is left of the debt that the business moved in with. Negative where a refund is to come. */
  earlierOpen: Cents;
}

async function loadEarlierDebt(context: Context): Promise<EarlierDebt | undefined> {
  const opening = await loadOpening(context);
  if (!opening?.vatOwed) return undefined;
  const period = lastFiledElsewhere(await loadVatCalendar(context));
  return { period, amount: opening.vatOwed, since: opening.startsOn };
}

/** What is paid beyond it was for something that was not stated. */
function leftOf(debt: EarlierDebt, payments: readonly AllottedPayment[]): Cents {
  const left =
    debt.amount - sum(payments.filter((one) => settlesEarlier(debt, one)).map(({ amount }) => amount));
  return Math.sign(left) === Math.sign(debt.amount) ? left : 0;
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
  const earlier = await loadEarlierDebt(context);
  const payments = allot(claims, await loadPayments(context), earlier);
  const periods = returns.map((one) => {
    const own = payments.filter(({ to }) => to === periodKey(one.period));
    return { ...one, payments: own, balance: one.current && balanceOf(one.current.payable, own) };
  });
  return { periods, payments, earlierOpen: earlier ? leftOf(earlier, payments) : 0 };
}
