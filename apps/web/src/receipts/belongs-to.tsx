import type { Receipt } from "@prokura/books";
import { linksOfReceipt, type ReceiptLinks, receiptWords, transactionNumber } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Context, formatDay } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { Part } from "@/clients/part";
import { translator } from "@/server/locale";

export function loadBelonging(context: Context, receipt: Receipt): Promise<ReceiptLinks> {
  return linksOfReceipt(context, receipt.id);
}

interface Props extends ReceiptLinks {
  home: string;
  receipt: Receipt;
  writes: boolean;
}

export async function BelongsTo({ home, transactions, bill }: Props): Promise<ReactNode> {
  const t = await translator();
  const line = (row: ReceiptLinks["transactions"][number]): ReactNode => (
    <li key={row.id} className="py-2.5">
      <Link href={`${home}/bank/transactions/${row.id}`} prefetch={false} className="link">
        {transactionNumber(row)} · {row.party}
      </Link>
      <p className="hint">
        {formatDay(row.bookedOn)} · {formatMoney(row.amount, row.currency)}
      </p>
    </li>
  );
  return (
    <div className="mt-8">
      <Part title={t(receiptWords.belongsTo)}>
        <ul className="divide-y divide-line border-line border-y empty:hidden">
          {bill && (
            <li className="py-2.5">
              <Link href={`${home}/bills/${bill.id}`} prefetch={false} className="link">
                {t({ de: `Eingangsrechnung ER-${bill.number}`, en: `Bill ER-${bill.number}` })}
              </Link>
            </li>
          )}
          {transactions.map(line)}
        </ul>
      </Part>
    </div>
  );
}
