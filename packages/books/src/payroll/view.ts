import { type Cents, type Context, type Day, sum, type Text } from "@prokura/core";
import { type Payroll, payrolls } from "@prokura/db";
import { desc, eq } from "drizzle-orm";
import { grouped } from "../grouped";
import { type ShownEntry, shownEntriesOf } from "../journal/view";
import { figureFields } from "./form";
import { costOf, debtAccounts } from "./rules";
import { type WageSettlement, wageSettlements } from "./settlements";

export interface DebtView {
  title: Text;
  amount: Cents;
  unpaid: Cents;
  payments: { voucher: string; party: string | null; paidOn: Day; amount: Cents; path: string }[];
}

export interface PayrollView extends Payroll {
  cost: Cents;
  unpaid: Cents;
  debts: DebtView[];
}

function pathOf({ kind, recordId }: WageSettlement["payment"]): string {
  if (kind === "opening") return "/ledger/opening";
  if (kind === "transaction") return `/bank/transactions/${recordId}`;
  return kind === "manual" ? `/ledger/entries/${recordId}` : `/bills/${recordId}`;
}

function withDebts(payroll: Payroll, settlements: readonly WageSettlement[]): PayrollView {
  const debts = (["netPay", "socialSecurity", "wageTax"] as const)
    .filter((name) => payroll[name] > 0)
    .map((name): DebtView => {
      const payments = settlements
        .filter(({ debt }) => debt.account === debtAccounts[name])
        .map(({ payment, amount }) => {
          const { voucher, party, paidOn } = payment;
          return { voucher, party, paidOn, amount, path: pathOf(payment) };
        });
      const unpaid = payroll[name] - sum(payments.map(({ amount }) => amount));
      return { title: figureFields[name].label, amount: payroll[name], unpaid, payments };
    });
  return { ...payroll, debts, cost: costOf(payroll), unpaid: sum(debts.map(({ unpaid }) => unpaid)) };
}

/** The newest first. */
export async function viewPayrolls(context: Context): Promise<PayrollView[]> {
  const all = await context.tx
    .select()
    .from(payrolls)
    .where(eq(payrolls.companyId, context.actor.companyId))
    .orderBy(desc(payrolls.month));
  const settled = grouped(await wageSettlements(context), ({ debt }) => debt.recordId);
  return all.map((payroll) => withDebts(payroll, settled.get(payroll.id) ?? []));
}

/** Without `payroll` once it has been removed. What it posted stays. */
export async function viewPayroll(
  context: Context,
  id: string,
): Promise<{ payroll?: PayrollView; entries: ShownEntry[] }> {
  const entries = await shownEntriesOf(context, "payroll", id);
  return { entries, payroll: (await viewPayrolls(context)).find((one) => one.id === id) };
}
