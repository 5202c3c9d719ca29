import type { Cents, Day } from "@prokura/core/pure";
import { monthStart } from "../paper/months";
import type { Period } from "../periods/period";
import type { DebtAccount } from "./rules";

export interface Debt {
  account: DebtAccount;
  /** Its first day. */
  month: Day;
  amount: Cents;
  /** Of a debt from earlier books: what was paid until then is no longer in it. */
  owedAfter?: Day;
}

export interface WagePayment {
  settles: DebtAccount;
  paidOn: Day;
  amount: Cents;
  /** The months that its memo names. */
  named?: Period;
}

export interface Settlement<OneDebt = Debt, OnePayment = WagePayment> {
  debt: OneDebt;
  payment: OnePayment;
  amount: Cents;
}

/**
 * Up to this day, a payment is for the month before. Social security is due on the month's third last banking day
 * (§ 23(1) SGB IV), and wage tax on the 10th after it (§ 41a(1) EStG).
 */
const lastDayForMonthBefore: Record<DebtAccount, number> = {
  wagesOwed: 14,
  socialSecurityOwed: 14,
  wageTaxOwed: 24,
};

function lastMonthOf({ settles, paidOn, named }: WagePayment): Day {
  if (named) return monthStart(named.to);
  return monthStart(paidOn, Number(paidOn.slice(8)) <= lastDayForMonthBefore[settles] ? -1 : 0);
}

/** Which payment settles which debt, whichever was booked first. Both are given oldest first. What is left over is a cost. */
export function allocate<OneDebt extends Debt, OnePayment extends WagePayment>(
  debts: readonly OneDebt[],
  payments: readonly OnePayment[],
): Settlement<OneDebt, OnePayment>[] {
  const left = new Map<Debt | WagePayment, Cents>([...debts, ...payments].map((one) => [one, one.amount]));
  const open = new Set(debts);
  const settlements: Settlement<OneDebt, OnePayment>[] = [];

  function settle(payment: OnePayment, from: Day, to: Day): void {
    for (const debt of open) {
      const rest = left.get(payment) ?? 0;
      if (rest <= 0 || debt.month > to) return;
      if (debt.account !== payment.settles || debt.month < from || payment.paidOn <= (debt.owedAfter ?? ""))
        continue;
      const owed = left.get(debt) ?? 0;
      const amount = Math.min(rest, owed);
      left.set(payment, rest - amount).set(debt, owed - amount);
      if (amount === owed) open.delete(debt);
      settlements.push({ debt, payment, amount });
    }
  }

  const booked = new Set(debts.map(({ account, month }) => `${account} ${month}`));
  const hasPayroll = (payment: WagePayment): boolean =>
    booked.has(`${payment.settles} ${lastMonthOf(payment)}`);
  for (const payment of payments)
    if (payment.named) settle(payment, monthStart(payment.named.from), lastMonthOf(payment));
  // One that names a month without a payroll is that month's cost. Any other also pays arrears, the oldest first.
  for (const payment of payments)
    if (!payment.named || hasPayroll(payment)) settle(payment, "", lastMonthOf(payment));
  // Contributions are paid on an estimate, and what was too much is taken off the next month's.
  for (const payment of payments.filter(hasPayroll)) settle(payment, "", monthStart(lastMonthOf(payment), 1));
  return settlements;
}
