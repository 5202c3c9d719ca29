import { billLabels } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { Localized, TransferPayment } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";

interface Props {
  companyId: string;
  payment: Localized<TransferPayment>;
  account: ReactNode;
  /** Stands beside each bill and credit note. */
  control?(bill: TransferPayment["bills"][number]): ReactNode;
  children?: ReactNode;
}

/** Who gets how much, and for what. */
export async function Payment({ companyId, payment, account, control, children }: Props): Promise<ReactNode> {
  const t = await translator();
  const { payee, amount, memo, bills } = payment;
  const discount = bills[0]?.cashDiscount;
  return (
    <li className="py-6">
      <h3 className="flex justify-between gap-4 font-semibold text-lg">
        {payee} <span className="whitespace-nowrap">{formatMoney(amount)}</span>
      </h3>
      <div className="mt-2">{account}</div>
      <p className="hint mt-3">
        {t({ de: "Verwendungszweck", en: "Memo" })}: {memo}
      </p>
      <ul className="mt-1 text-sm">
        {bills.map((bill) => (
          <li key={bill.id} className="flex min-h-8 flex-wrap items-center gap-x-4">
            <Link href={`/companies/${companyId}/bills/${bill.id}`} prefetch={false} className="link">
              {bill.title}
            </Link>
            {control?.(bill)}
            <span className="ml-auto whitespace-nowrap">{formatMoney(bill.open)}</span>
          </li>
        ))}
        {discount ? (
          <li className="flex min-h-8 items-center justify-between">
            {t(billLabels.cashDiscount)} <span>{formatMoney(-discount)}</span>
          </li>
        ) : null}
      </ul>
      {children}
    </li>
  );
}
