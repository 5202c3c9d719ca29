import {
  accountNumberText,
  type ChartAccount,
  type ChartView,
  chartLabels,
  chartNames,
  otherChart,
} from "@prokura/books";
import { categories } from "@prokura/books/categories";
import { formatMoney } from "@prokura/books/paper";
import type { Text } from "@prokura/core";
import type { ReactNode } from "react";
import type { Category } from "@/bank/types";
import { translator } from "@/server/locale";
import { type RecordRow, RecordTable } from "@/ui/record-table";

interface Props {
  companyId: string;
  caption: string;
  view: ChartView;
  accounts: ChartAccount[];
}

function remarkOn({ ownId, account, isAutomatic }: ChartAccount): Text | undefined {
  if (!ownId) return isAutomatic ? { de: "Automatikkonto", en: "Automatic account" } : undefined;
  const { de, en } = categories[account as Category].title;
  return { de: `Eigenes Konto, zählt als ${de}`, en: `Own account, counts as ${en}` };
}

/** A row with a balance opens the items behind it. */
export async function AccountTable({ companyId, caption, view, accounts }: Props): Promise<ReactNode> {
  const t = await translator();
  const other = otherChart(view.chart);

  function rowOf(account: ChartAccount): RecordRow {
    const [balance, remark] = [view.balances.get(account), remarkOn(account)];
    const number = accountNumberText(account.numbers[view.chart]);
    const elsewhere = `${chartNames[other]}: ${accountNumberText(account.numbers[other])}`;
    return {
      key: number,
      href: balance && `/companies/${companyId}${balance.path}`,
      cells: [
        `${number} ${t(account.title)}`,
        <span key="about" className="hint">
          {[elsewhere, remark && t(remark)].filter(Boolean).join(" · ")}
        </span>,
        balance && formatMoney(balance.amount),
      ],
    };
  }

  return (
    <div className="[&_table]:table-fixed [&_thead_th:last-child]:w-36">
      <RecordTable
        caption={caption}
        columns={[
          { label: t(chartLabels.account) },
          { label: t({ de: "Hinweis", en: "Note" }) },
          { label: t(chartLabels.balance), isFigure: true },
        ]}
        rows={accounts.map(rowOf)}
      />
    </div>
  );
}
