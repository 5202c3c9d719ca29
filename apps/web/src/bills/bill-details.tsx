import { billLabels, partsWords, taxOf, transactionNumber, type ViewedBill } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatDay, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { Part } from "@/clients/part";
import { translator } from "@/server/locale";
import { Details } from "./record-parts";

const remarks = {
  noOriginal: {
    de: "Das Original fehlt, und ohne es gibt es keinen Vorsteuerabzug. Laden Sie es bei den Eingangsrechnungen hoch: Prokura erkennt es an Lieferant, Nummer und Betrag.",
    en: "The original is missing, and input tax cannot be deducted without it. Upload it among the bills: Prokura knows it by vendor, number and total.",
  },
  noRate: {
    de: "Ohne Wechselkurs wird die Rechnung erst mit ihrer Zahlung gebucht, zu dem, was diese gekostet hat.",
    en: "Without an exchange rate the bill is booked only with its payment, at what that cost.",
  },
} satisfies Record<string, Text>;

export async function BillDetails({
  bill,
  writes,
}: {
  bill: ViewedBill;
  writes: boolean;
}): Promise<ReactNode> {
  const t = await translator();
  const { id, companyId, currency, parts, payments, exchangeRate, cashDiscountPercent, cashDiscountUntil } =
    bill;
  const home = `/companies/${companyId}`;
  const money = (amount: number): string | undefined => (amount ? formatMoney(amount, currency) : undefined);
  const day = (value: string | null): string | null => value && formatDay(value);
  const figure = (value: number): string => value.toLocaleString("de", { maximumFractionDigits: 6 });
  const [tax, bookedAs] = [taxOf(parts), partsWords(parts, currency)];
  const edit = { href: `${home}/bills/${id}?view=edit`, label: t({ de: "Bearbeiten", en: "Edit" }) };
  return (
    <div className="mt-8 space-y-8">
      {payments.length > 0 && (
        <Part title={t({ de: "Zahlungen", en: "Payments" })}>
          <ul className="divide-y divide-line border-line border-y">
            {payments.map(({ id, paidOn, amount, cashDiscount, euros, isPrepaid, transactions }) => (
              <li key={id} className="flex justify-between gap-4 py-2">
                <span>
                  {formatDay(paidOn)}
                  <span className="hint flex flex-wrap gap-x-2">
                    {t(sourceOf(transactions.length > 0, isPrepaid))}
                    {transactions.map((one) => (
                      <Link
                        key={one.id}
                        href={`${home}/bank/transactions/${one.id}`}
                        prefetch={false}
                        className="link"
                      >
                        {transactionNumber(one)}
                      </Link>
                    ))}
                  </span>
                </span>
                <span className="whitespace-nowrap text-right">
                  {money(amount)}
                  {currency !== "EUR" && <span className="hint block">{formatMoney(euros)}</span>}
                  {cashDiscount !== 0 && (
                    <span className="hint block">
                      {t(billLabels.cashDiscount)} {money(cashDiscount)}
                    </span>
                  )}
                </span>
              </li>
            ))}
          </ul>
        </Part>
      )}
      <Part title={t({ de: "Angaben", en: "Details" })} link={writes ? edit : undefined}>
        <Details
          rows={[
            [{ de: "Gesamtbetrag", en: "Total" }, money(bill.gross)],
            [{ de: "Enthaltene USt.", en: "VAT included" }, money(tax.included)],
            [{ de: "USt., die Sie schulden", en: "VAT that you owe" }, money(tax.owed)],
            [{ de: "Kategorie", en: "Category" }, bookedAs && t(bookedAs)],
            [{ de: "Rechnungsdatum", en: "Date of the bill" }, day(bill.issuedOn)],
            [{ de: "Leistungsdatum", en: "Supplied on" }, day(bill.suppliedOn)],
            [{ de: "Fällig am", en: "Due on" }, day(bill.dueOn)],
            [
              billLabels.cashDiscount,
              cashDiscountPercent &&
                `${figure(cashDiscountPercent)} % ${t({ de: "bis", en: "until" })} ${day(cashDiscountUntil)}`,
            ],
            [
              { de: "Wechselkurs", en: "Exchange rate" },
              exchangeRate && `1 € = ${figure(exchangeRate)} ${currency}`,
            ],
            [{ de: "Verwendungszweck", en: "Memo" }, bill.memo],
            [{ de: "Notiz", en: "Note" }, bill.note],
          ]}
        />
        {currency !== "EUR" && !exchangeRate && payments.length === 0 && (
          <p className="hint mt-3">{t(remarks.noRate)}</p>
        )}
        {!bill.receiptId && tax.included > 0 && !parts[0]?.smallBusiness && (
          <p className="hint mt-3">{t(remarks.noOriginal)}</p>
        )}
      </Part>
    </div>
  );
}

function sourceOf(isMatched: boolean, isPrepaid: boolean): Text {
  if (isMatched) return { de: "Laut Kontoauszug", en: "On the statement" };
  return isPrepaid
    ? { de: "Laut Rechnung angezahlt", en: "Prepaid, as the bill says" }
    : { de: "Von Hand erfasst", en: "Recorded by hand" };
}
