import {
  directions,
  type ListedTransaction,
  transactionLabels as labels,
  partyOf,
  purposeOf,
  receiptMark,
  type TransactionList,
  type TransactionView,
  transactionStatusWords,
  transactionViews,
  unvaluedWords,
} from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatDay, localize } from "@prokura/core";
import type { ReactNode } from "react";
import { addressOf } from "@/invoice-list/address";
import { ShowAll } from "@/invoice-list/listing";
import { currentLocale, translator } from "@/server/locale";
import { PageLinks } from "@/ui/page-links";
import { type RecordRow, RecordTable } from "@/ui/record-table";
import { TabLinks } from "@/ui/tab-links";
import { Marked } from "../marked";
import { signedMoney, statusTones } from "../words";
import type { BankQuery } from "./filter-form";

interface Props {
  path: string;
  query: BankQuery;
  list: TransactionList;
  status: TransactionView;
  /** The company has several, so each row names its own. */
  namesAccount: boolean;
}

export const showAll = { de: "Alle Umsätze zeigen", en: "Show all transactions" };

export async function Listing({ path, query, list, status, namesAccount }: Props): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { transactions, totals, next } = list;
  const { moneyIn, moneyOut, unvalued } = totals[status];
  const tabs = (Object.keys(transactionViews) as TransactionView[]).map((view) => ({
    label: t(transactionViews[view].label),
    href: addressOf(path, query, { status: view === "all" ? "" : view }),
    isCurrent: view === status,
    count: totals[view].count,
  }));

  function rowOf(row: ListedTransaction): RecordRow {
    const purpose = purposeOf(row);
    return {
      key: row.id,
      href: `${path}/transactions/${row.id}`,
      cells: [
        partyOf(row),
        <div key="memo" className="hint">
          {[formatDay(row.bookedOn), `U-${row.number}`, namesAccount && row.account]
            .filter(Boolean)
            .join(" · ")}
          <span className="line-clamp-1">{row.memo}</span>
        </div>,
        <div key="purpose">
          {purpose && t(purpose)}
          <div className="flex flex-wrap gap-x-3">
            <Marked mark={{ words: t(transactionStatusWords[row.status]), tone: statusTones[row.status] }} />
            <Marked mark={localize(receiptMark(row), locale)} />
          </div>
        </div>,
        signedMoney(row.amount, row.currency),
      ],
    };
  }

  return (
    <>
      <TabLinks label={t(labels.status)} tabs={tabs} />
      {transactions.length === 0 ? (
        <p role="status" className="mt-6">
          {t({ de: "Dazu gibt es keine Umsätze.", en: "There are no transactions for this." })}{" "}
          <ShowAll path={path} label={showAll} />
        </p>
      ) : (
        <>
          <dl className="my-4 flex flex-wrap gap-x-8 gap-y-2 px-2">
            {(
              [
                ["in", moneyIn],
                ["out", moneyOut],
              ] as const
            ).map(([way, amount]) => (
              <div key={way}>
                <dt className="hint">{t(directions[way].label)}</dt>
                <dd className="font-semibold">{formatMoney(amount)}</dd>
              </div>
            ))}
          </dl>
          {unvalued > 0 && <p className="hint mb-4 px-2">{t(unvaluedWords(unvalued))}</p>}
          <RecordTable
            caption={t({ de: "Umsätze", en: "Transactions" })}
            columns={[
              { label: t(labels.party) },
              { label: t({ de: "Datum und Zweck", en: "Date and memo" }) },
              { label: t(labels.category) },
              { label: t(labels.amount), isFigure: true },
            ]}
            rows={transactions.map(rowOf)}
          />
        </>
      )}
      <PageLinks
        first={query.after && addressOf(path, query)}
        next={next && addressOf(path, query, { after: next })}
      />
    </>
  );
}
