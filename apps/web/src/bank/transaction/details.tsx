import { type ListedTransaction, transactionLabels as labels } from "@prokura/books";
import { formatDay, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { Part } from "@/clients/part";
import { ActionButton } from "@/invoice/action/action-button";
import { quietAction } from "@/invoice/looks";
import { translator } from "@/server/locale";
import { signedMoney } from "../words";

/** What the bank or the person said of it. */
export async function Details({
  transaction,
  isBookkeeper,
}: {
  transaction: ListedTransaction;
  isBookkeeper: boolean;
}): Promise<ReactNode> {
  const t = await translator();
  const { id, companyId, importId, bookedOn, valueOn, euros, foreignAmount, foreignCurrency } = transaction;
  const facts: [Text, string | null | false | 0][] = [
    [labels.memo, transaction.memo],
    [labels.note, transaction.note],
    [{ de: "Wertstellung", en: "Value date" }, valueOn !== bookedOn && valueOn && formatDay(valueOn)],
    [labels.euros, euros && signedMoney(euros)],
    [labels.monthRate, transaction.monthRate && String(transaction.monthRate).replace(".", ",")],
    [
      { de: "Ursprünglicher Betrag", en: "Original amount" },
      foreignAmount && foreignCurrency && signedMoney(foreignAmount, foreignCurrency),
    ],
    [{ de: "IBAN der Gegenpartei", en: "The party's IBAN" }, transaction.partyIban],
    [{ de: "Buchungstext", en: "Booking text" }, transaction.bookingText],
    [{ de: "Referenz", en: "Reference" }, transaction.endToEndId],
    [{ de: "Gläubiger-ID", en: "Creditor ID" }, transaction.creditorId],
    [{ de: "Konto", en: "Account" }, transaction.account],
  ];
  const link = (path: string, label: Text): ReactNode => (
    <Link href={`/companies/${companyId}${path}`} prefetch={false} className={quietAction}>
      {t(label)}
    </Link>
  );
  const button = (label: Text, action: string, asks?: string[]): ReactNode => (
    <ActionButton
      label={t(label)}
      className={quietAction}
      action={action}
      input={{ transaction: id }}
      asks={asks}
      isGated
    />
  );
  return (
    <Part title={t({ de: "Angaben", en: "Details" })}>
      <dl className="divide-y divide-line border-line border-y">
        {facts
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label.en} className="py-2.5">
              <dt className="hint">{t(label)}</dt>
              <dd className="whitespace-pre-line">{value}</dd>
            </div>
          ))}
      </dl>
      <div className="mt-1 flex flex-wrap gap-x-5">
        {isBookkeeper &&
          button(
            { de: "Bearbeiten", en: "Edit" },
            "transaction.update",
            importId ? ["party", "euros", "monthRate", "note"] : undefined,
          )}
        {importId && link(`/bank/imports/${importId}`, { de: "Zum Kontoauszug", en: "Its statement" })}
        {link(`/history?recordId=${id}`, { de: "Verlauf", en: "History" })}
        {isBookkeeper && button({ de: "Löschen", en: "Delete" }, "transaction.delete")}
      </div>
    </Part>
  );
}
