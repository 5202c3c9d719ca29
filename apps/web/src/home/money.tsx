import { counted, type Home, listPath } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Cents, formatEuros, sum, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { Chart } from "@/ui/chart/chart";

export async function Money({ companyId, home }: { companyId: string; home: Home }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { months, totals, unbooked } = home;
  const monthName = new Intl.DateTimeFormat(locale, { month: "short", year: "numeric", timeZone: "UTC" });
  const [received, spent] = [months.map((one) => one.received), months.map((one) => one.spent)];

  const figure = (label: Text, amount: Cents, detail: Text, path?: string): ReactNode => (
    <div className="relative">
      <dt className="hint">
        {path ? (
          <Link
            href={`/companies/${companyId}${path}`}
            prefetch={false}
            className="link after:absolute after:inset-0"
          >
            {t(label)}
          </Link>
        ) : (
          t(label)
        )}
      </dt>
      <dd className="heading whitespace-nowrap">{formatMoney(amount)}</dd>
      <dd className="hint">{t(detail)}</dd>
    </div>
  );
  const overYear = (amounts: Cents[]): Text => {
    const total = formatMoney(sum(amounts));
    return { de: `${total} in zwölf Monaten`, en: `${total} in twelve months` };
  };
  const chart = (title: Text, name: Text, amounts: Cents[]): ReactNode =>
    amounts.some((amount) => amount > 0) && (
      <Chart
        title={t(title)}
        shape="bars"
        across={t({ de: "Monat", en: "Month" })}
        labels={months.map(({ month }) => monthName.format(new Date(month)))}
        series={[{ name: t(name), values: amounts.map((one) => Math.max(one, 0)) }]}
        format={formatMoney}
        formatShort={formatEuros}
      />
    );
  const overdue = formatMoney(totals.overdue.open);

  return (
    <>
      <dl className="card mt-3 grid @xl:grid-cols-3 gap-4">
        {figure(
          { de: "Eingegangen in diesem Monat", en: "Received this month" },
          received.at(-1) ?? 0,
          overYear(received),
        )}
        {figure(
          { de: "Ausgezahlt in diesem Monat", en: "Paid out this month" },
          spent.at(-1) ?? 0,
          overYear(spent),
        )}
        {figure(
          { de: "Offene Forderungen", en: "Owed to you" },
          totals.open.open,
          { de: `${overdue} davon überfällig`, en: `${overdue} of it overdue` },
          listPath({ status: "open" }),
        )}
      </dl>
      <p className="hint mt-2">
        {t({
          de: "Mit Umsatzsteuer, nach den Zahlungen zu Rechnungen und den gebuchten Umsätzen, ohne Umbuchungen zwischen eigenen Konten.",
          en: "With VAT, from payments of invoices and bills and from booked transactions, without transfers between your own accounts.",
        })}{" "}
        {unbooked > 0 &&
          t(
            counted(
              unbooked,
              { de: "Ein Umsatz ist noch nicht gebucht.", en: "One transaction has not been booked yet." },
              { de: "Umsätze sind noch nicht gebucht.", en: "transactions have not been booked yet." },
            ),
          )}
      </p>
      <div className="mt-6 grid @3xl:auto-cols-fr @3xl:grid-flow-col gap-x-10 gap-y-6 empty:hidden">
        {chart(
          { de: "Eingänge je Monat", en: "Received by month" },
          { de: "Eingegangen", en: "Received" },
          received,
        )}
        {chart(
          { de: "Auszahlungen je Monat", en: "Paid out by month" },
          { de: "Ausgezahlt", en: "Paid out" },
          spent,
        )}
      </div>
    </>
  );
}
