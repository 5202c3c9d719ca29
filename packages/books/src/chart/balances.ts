import { type Cents, type Context, sum } from "@prokura/core";
import type { Account } from "@prokura/db";
import { grouped } from "../grouped";
import { itemsPath, type Selection, signed } from "../ledger/selection";
import { beginningOfBooks, type LedgerSum, sumsOver } from "../ledger/sums";
import type { Period } from "../periods/period";
import { accountHolding, type ChartAccount, kindOf } from "./accounts";
import { standardAccounts } from "./standard";

export interface Balance {
  /** Positive on the side where the account usually stands. */
  amount: Cents;
  /** The page of the items behind it. */
  path: string;
}

const owed: readonly Account[] = [
  "payables",
  "outputVat",
  "depositsReceived",
  "loan",
  "shareholderLoan",
  "shareCapital",
];

function selectionOf({ account, ownId, rate }: ChartAccount, sums: readonly LedgerSum[]): Selection {
  const accounts = [...new Set(sums.map((one) => one.account))];
  if (ownId) return { accounts, ownAccountId: ownId };
  const goesByCase = standardAccounts.some((one) => one.account === account && one.taxCase);
  const taxCases = goesByCase ? [...new Set(sums.map(({ taxCase }) => taxCase))] : undefined;
  return { accounts, ownAccountId: null, taxCases, rate };
}

/** Of the accounts that have been posted to: income and costs within the period, and all others at its end. */
export async function balancesOver(
  context: Context,
  accounts: readonly ChartAccount[],
  period: Period,
): Promise<Map<ChartAccount, Balance>> {
  const untilThen = { from: beginningOfBooks, to: period.to };
  const isCarried = (one: Pick<LedgerSum, "account">): boolean => kindOf(one) === "balanceSheet";
  const sums = [
    ...(await sumsOver(context, "booked", untilThen)).filter(isCarried),
    ...(await sumsOver(context, "booked", period)).filter((one) => !isCarried(one)),
  ];
  const byAccount = grouped(sums, (one) => accountHolding(accounts, one));
  return new Map(
    accounts.flatMap((account): [ChartAccount, Balance][] => {
      const own = byAccount.get(account);
      if (!own) return [];
      const side = kindOf(account) === "income" || owed.includes(account.account) ? "credit" : "debit";
      const path = itemsPath(
        "booked",
        isCarried(account) ? untilThen : period,
        selectionOf(account, own),
        side,
      );
      return [[account, { amount: signed(sum(own.map(({ amount }) => amount)), side), path }]];
    }),
  );
}
