import { type AllottedPayment, balanceWords, noReturn, type ReturnFiling } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { periodKey } from "@prokura/books/period";
import { formatDay, localize, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { currentLocale, translator } from "@/server/locale";
import { localPath } from "@/ui/post";
import { ReportCard } from "@/ui/report";

const grounds = {
  person: { de: "von Hand zugeordnet", en: "assigned by hand" },
  reference: { de: "am Verwendungszweck erkannt", en: "recognised by its reference" },
  amount: { de: "am Betrag erkannt", en: "recognised by its amount" },
};

/** Its buttons need a room's page around them. */
export async function ReturnPayment({
  filing,
  mayCorrect,
}: {
  filing: ReturnFiling;
  mayCorrect: boolean;
}): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { period, balance, toPay, payments, strays } = filing;
  if (!balance || !toPay) return null;

  const list = (title: Text, some: AllottedPayment[], move: Text, vatPeriod: string): ReactNode =>
    some.length > 0 && (
      <>
        <h3 className="mt-4 font-medium">{t(title)}</h3>
        <ul className="divide-y divide-line">
          {some.map(({ transactionId, number, url, bookedOn, amount, memo, by }, index) => (
            <li key={index} className="flex flex-wrap items-center justify-between gap-x-4 py-2">
              <p className="min-w-0">
                <Link href={localPath(url)} prefetch={false} className="link">
                  {number} · {formatDay(bookedOn)} · {formatMoney(-amount)}
                </Link>
                <span className="hint block">{some === payments && by ? t(grounds[by]) : memo}</span>
              </p>
              {mayCorrect && (
                <ActionButton
                  label={t(move)}
                  className={quietAction}
                  action="transaction.update"
                  input={{ transaction: transactionId, vatPeriod }}
                  asks={[]}
                  isGated
                />
              )}
            </li>
          ))}
        </ul>
      </>
    );

  return (
    <section aria-label={t(toPay.title)} className="my-6">
      <ReportCard report={localize({ ...toPay, title: balanceWords(balance) }, locale)} heading="h2" />
      {list(
        { de: "Zugeordnete Umsätze", en: "Matched transactions" },
        payments,
        { de: "Gehört nicht hierher", en: "Does not belong here" },
        noReturn,
      )}
      {mayCorrect &&
        list(
          { de: "Umsatzsteuer ohne Voranmeldung", en: "VAT payments without a return" },
          strays,
          { de: "Gehört hierher", en: "Belongs here" },
          periodKey(period),
        )}
    </section>
  );
}
