import { type Context, eachLocale, refuse, type Text, verbatim } from "@prokura/core";
import type { Category } from "@prokura/db";
import { waitingUntil } from "../../assets/waiting";
import { undeductedOf } from "../../categories";
import { periodName } from "../../periods/period";
import { runningRemarks, unbookedCautions } from "../cautions";
import { largestPayees, payeeItemsPath } from "../items/payees";
import { type Line, lineOfAccount, withOwnAccounts } from "../lines";
import { linesByMonth } from "../months-table";
import { accountsAt, accountTitles } from "../places";
import { totalLine } from "../profit";
import { type Scope, trendOf } from "../scope";
import {
  asTotal,
  comparedColumns,
  comparedRow,
  type Extract,
  extractOf,
  figureOf,
  hasAmounts,
  rowsByMonth,
  type Sheet,
  type SheetRow,
  type SheetTable,
} from "../sheet";
import { undeductedTables } from "../undeducted";
import { notInProfit, profitBasis, sheetWords } from "../words";

export const groupings = {
  category: { label: { de: "Nach Kategorie", en: "By category" } },
  payee: { label: { de: "Nach Empfänger", en: "By payee" } },
  month: { label: { de: "Nach Monat", en: "By month" } },
} satisfies Record<string, { label: Text }>;

export interface ExpenseOptions {
  by?: keyof typeof groupings;
  category?: Category;
}

const mostPayees = 25;
const first = ({ figures }: SheetRow): number => figures[0]?.amount ?? 0;

function withShares(rows: SheetRow[], total: SheetRow): SheetRow[] {
  const shareOf = (row: SheetRow): number | undefined =>
    first(total) > 0 ? Math.round((100 * first(row)) / first(total)) : undefined;
  return [
    ...rows.map((row) => ({ ...row, share: shareOf(row) })),
    asTotal({ ...total, label: sheetWords.total }),
  ];
}

async function payeeRows(context: Context, total: Line, now: Extract): Promise<SheetRow[]> {
  const query = { view: now.view, period: now.period, selection: total.selection, side: total.side };
  const rows = (await largestPayees(context, query, mostPayees)).map(({ key, name, amount }) => ({
    label: key ? verbatim(name) : { de: "Ohne Empfänger", en: "No payee" },
    figures: [{ amount, path: payeeItemsPath(query, key) }],
  }));
  const rest = rows.reduce((left, row) => left - first(row), figureOf(total, now).amount);
  return rest === 0
    ? rows
    : [...rows, { label: { de: "Alle übrigen", en: "All others" }, figures: [{ amount: rest }] }];
}

/** All that was spent on it, deductible or not. */
function lineOfCategory({ view }: Scope, category: Category): Line {
  const accounts = [category, undeductedOf[category] ?? []].flat();
  if (accountsAt(view, "expenses", "undeducted").includes(category))
    return { ...lineOfAccount(category, "debit"), selection: { accounts } };
  const { de, en } = accountTitles[category];
  const message = {
    de: `„${de}“ zählt nicht zu den Ausgaben, die den Gewinn mindern. Die Umsätze dazu finden Sie unter Bank.`,
    en: `“${en}” is not among the expenses that lower profit. You will find its transactions under Bank.`,
  };
  refuse("notAnExpense", message, { field: "category" });
}

export async function expenses(context: Context, scope: Scope, options: ExpenseOptions): Promise<Sheet> {
  const { period, before, view, own } = scope;
  const { category, by = "category" } = options;
  const total = category ? lineOfCategory(scope, category) : totalLine(view, "expenses");
  const now = await extractOf(context, view, period);
  const title = groupings[by].label;
  const sum = { label: total.label, figures: [figureOf(total, now)] };

  async function table(): Promise<SheetTable> {
    const columns = [periodName(period)];
    if (by === "payee")
      return { title, columns, rows: withShares(await payeeRows(context, total, now), sum) };
    if (by === "month") {
      const months = rowsByMonth(now, (month) => [figureOf(total, month)]);
      return { title, columns, rows: withShares(months.filter(hasAmounts), sum) };
    }
    const both = [now, await extractOf(context, view, before)] as const;
    const within = total.selection.accounts ?? [];
    const rows = within
      .flatMap((account) => withOwnAccounts(lineOfAccount(account, "debit"), own))
      .map((line) => comparedRow(line, both))
      .filter(hasAmounts)
      .sort((one, other) => first(other) - first(one));
    return {
      title,
      columns: comparedColumns(period, before),
      rows: withShares(rows, comparedRow(total, both)),
    };
  }
  const all = { de: "Ausgaben", en: "Expenses" };
  return {
    title: category ? eachLocale((locale) => `${all[locale]}: ${total.label[locale]}`) : all,
    subtitle: periodName(period),
    basis: profitBasis[view],
    tables: [
      await table(),
      ...(category ? [] : undeductedTables([now])),
      linesByMonth({ de: "Verlauf", en: "Trend" }, [total], await extractOf(context, view, trendOf(scope))),
    ],
    cautions: [
      ...(await unbookedCautions(context, period)),
      ...(category ? [] : await waitingUntil(context, period.to)),
    ],
    remarks: [
      ...(view === "cash" ? [netRemark] : []),
      ...notInProfit[view].slice(0, 1),
      ...(by === "category" ? runningRemarks(scope) : []),
    ],
  };
}

const netRemark = {
  de: "Eine Kategorie zählt ohne die Vorsteuer, die Sie abziehen. Diese ist eine eigene Ausgabe.",
  en: "A category counts without the VAT that you deduct, which is an expense of its own.",
};
