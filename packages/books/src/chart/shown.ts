import { type Context, type Table, type Text, verbatim } from "@prokura/core";
import type { Category, Chart } from "@prokura/db";
import { categories } from "../categories";
import { shownMoney } from "../terms/shown";
import { type ChartAccount, purposeFor } from "./accounts";
import type { Balance } from "./balances";
import { accountNumberText } from "./standard";
import { chartLabels, chartNames, otherChart } from "./words";

/** One row for the model. What is usual is left out. */
export interface ShownAccount extends Partial<Record<Chart, string>> {
  name: Text;
  /** Set for an own account. */
  countsAs?: Text;
  /** What books to it, as another action's `category`. */
  category?: string;
  isAutomatic?: true;
  balance?: number;
  url?: string;
}

export function shownAccount(
  { url }: Context,
  account: ChartAccount,
  chart: Chart,
  balance?: Balance,
): ShownAccount {
  const { numbers, title, ownId, isAutomatic } = account;
  return {
    skr03: accountNumberText(numbers.skr03),
    skr04: accountNumberText(numbers.skr04),
    name: title,
    countsAs: ownId ? categories[account.account as Category].title : undefined,
    category: ownId ? accountNumberText(numbers[chart]) : purposeFor(account)?.category,
    isAutomatic: isAutomatic || undefined,
    balance: balance && balance.amount / 100,
    url: balance && url(balance.path),
  };
}

export function shownLine(account: ShownAccount, chart: Chart): Text {
  return { de: `${account[chart]} ${account.name.de}`, en: `${account[chart]} ${account.name.en}` };
}

export function accountTable(accounts: readonly ShownAccount[], chart: Chart, withOther = false): Table {
  const other = otherChart(chart);
  return {
    columns: [
      { label: verbatim(chartNames[chart]) },
      ...(withOther ? [{ label: { de: "Im anderen Kontenrahmen", en: "In the other chart" } }] : []),
      { label: chartLabels.balance, isFigure: true },
    ],
    rows: accounts.map((one) => ({
      url: one.url,
      cells: [
        shownLine(one, chart),
        ...(withOther ? [verbatim(`${chartNames[other]}: ${one[other]}`)] : []),
        one.balance === undefined ? verbatim("") : shownMoney(one.balance, "EUR"),
      ],
    })),
  };
}
