import { type Home, listPath } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { type Cents, formatEuros, sum, type Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { currentLocale, translator } from "@/server/locale";
import { Chart } from "@/ui/chart/chart";

export async function Money({ companyId, home }: { companyId: string; home: Home }): Promise<ReactNode> {
  const [t, locale] = await Promise.all([translator(), currentLocale()]);
  const { months, totals } = home;
  const monthName = new Intl.DateTimeFormat(locale, { month: "short", year: "numeric", timeZone: "UTC" });
  const [received, refunded] = [months.map((one) => one.received), months.map((one) => one.refunded)];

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
          { de: "Erstattet in diesem Monat", en: "Refunded this month" },
          refunded.at(-1) ?? 0,
          overYear(refunded),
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
          de: "Mit Umsatzsteuer, nach den Zahlungen, die Sie zu Rechnungen festgehalten haben. Ausgaben erfasst Prokura noch nicht, nur Erstattungen an Kunden.",
          en: "With VAT, from the payments you have recorded on invoices. Prokura does not record spending yet, only refunds to clients.",
        })}
      </p>
      {received.some((amount) => amount > 0) && (
        <div className="mt-6">
          <Chart
            title={t({ de: "Eingänge je Monat", en: "Received by month" })}
            shape="bars"
            across={t({ de: "Monat", en: "Month" })}
            labels={months.map(({ month }) => monthName.format(new Date(month)))}
            series={[
              {
                name: t({ de: "Eingegangen", en: "Received" }),
                values: received.map((one) => Math.max(one, 0)),
              },
            ]}
            format={formatMoney}
            formatShort={formatEuros}
          />
        </div>
      )}
    </>
  );
}
