import { type ConsumerSales, ossWords } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { countryName, formatDay } from "@prokura/core";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";
import { Section } from "../section";

const title = { de: "Privatkunden in der EU", en: "Consumers in the EU" };

export async function Consumers({ home, sales }: { home: string; sales: ConsumerSales }): Promise<ReactNode> {
  const t = await translator();
  const { invoices, count, isOverThreshold } = sales;
  const share = {
    de: `Das sind die letzten ${invoices.length} von ${count}.`,
    en: `These are the latest ${invoices.length} of ${count}.`,
  };
  return (
    <Section title={title}>
      <p className={`mb-3 max-w-prose ${isOverThreshold ? "font-medium text-warn" : ""}`}>
        {t(ossWords(sales))}
      </p>
      <RecordTable
        caption={t(title)}
        columns={[
          { label: t({ de: "Rechnung", en: "Invoice" }) },
          { label: t({ de: "Kunde", en: "Client" }) },
          { label: t({ de: "Datum", en: "Date" }) },
          { label: t({ de: "Netto", en: "Net" }), isFigure: true },
        ]}
        rows={invoices.map(({ id, number, client, country, day, net }) => ({
          key: id,
          href: `${home}/invoices/${id}`,
          cells: [number, `${client}, ${t(countryName(country))}`, formatDay(day), formatMoney(net)],
        }))}
      />
      {count > invoices.length && <p className="hint mt-2 px-2">{t(share)}</p>}
    </Section>
  );
}
