import type { VatReturn } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";
import { Section } from "../section";

const title = { de: "Aus einem Jahr mit anderer Versteuerung", en: "From a year under the other method" };
const why = {
  de: "Ein Umsatz wird nach den Regeln des Jahres versteuert, in dem Sie geleistet haben, und so genau einmal. Um diese Beträge weichen die Kennzahlen von den Listen ihrer Posten ab.",
  en: "A sale is taxed by the rules of the year in which you supplied it, and so exactly once. By these amounts the figures differ from the lists of their items.",
};

export async function Carried({
  home,
  carried,
}: {
  home: string;
  carried: VatReturn["carried"];
}): Promise<ReactNode> {
  const t = await translator();
  if (carried.length === 0) return null;
  return (
    <Section title={title}>
      <p className="mb-3">{t(why)}</p>
      <RecordTable
        caption={t(title)}
        columns={[
          { label: t({ de: "Rechnung", en: "Invoice" }) },
          { label: t({ de: "Kennzahl", en: "Field" }) },
          { label: t({ de: "Netto", en: "Net" }), isFigure: true },
        ]}
        rows={carried.map(({ invoiceId, voucher, kz, amount }) => ({
          key: `${invoiceId} ${kz}`,
          href: `${home}/invoices/${invoiceId}`,
          cells: [voucher, `Kz ${kz}`, formatMoney(amount)],
        }))}
      />
    </Section>
  );
}
