import type { PayrollView } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Cents, formatDay, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";

export function unpaidWords(unpaid: Cents): Text {
  const amount = formatMoney(unpaid);
  return unpaid > 0 ? { de: `${amount} offen`, en: `${amount} unpaid` } : { de: "Bezahlt", en: "Paid" };
}

export async function Debts({
  home,
  debts,
}: {
  home: string;
  debts: PayrollView["debts"];
}): Promise<ReactNode> {
  const t = await translator();
  const caption = t({ de: "Zu zahlen", en: "To pay" });
  return (
    <RecordTable
      caption={caption}
      columns={[
        { label: caption },
        { label: t({ de: "Zahlungen", en: "Payments" }) },
        { label: t({ de: "Betrag", en: "Amount" }), isFigure: true },
      ]}
      rows={debts.map(({ title, amount, unpaid, payments }) => ({
        key: title.en,
        cells: [
          t(title),
          <ul key="payments">
            {payments.map(({ voucher, paidOn, amount, path }, at) => (
              <li key={at}>
                <Link href={home + path} prefetch={false} className="link">
                  {voucher}
                </Link>
                , {formatDay(paidOn)}: {formatMoney(amount)}
              </li>
            ))}
            <li className={unpaid > 0 ? "font-medium text-warn" : "hint"}>{t(unpaidWords(unpaid))}</li>
          </ul>,
          formatMoney(amount),
        ],
      }))}
    />
  );
}
