import { type EuSales, euItemsPath, euKindWords, euTotalWords, mostEuSalesRows } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import { formatEuros } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { RecordTable } from "@/ui/record-table";

const cut = {
  de: "Gemeldet wird jede Zeile in vollen Euro. Die Summen haben ihre Cent, wie in den Büchern.",
  en: "Each line is reported in whole euros. The totals have their cents, as in the books.",
};
const tooMany = {
  de: `Hier stehen die ersten ${mostEuSalesRows} Zeilen. Mehr nimmt das Formular nicht an: Wenden Sie sich an Ihren Steuerberater.`,
  en: `These are the first ${mostEuSalesRows} lines. The form takes no more: ask your tax advisor.`,
};

export async function EuSalesRows({ home, sales }: { home: string; sales: EuSales }): Promise<ReactNode> {
  const t = await translator();
  const { period, rows } = sales;
  return (
    <div className="mt-6">
      <RecordTable
        caption={t({ de: "Umsätze je USt-IdNr.", en: "Sales by VAT ID" })}
        columns={[
          { label: t({ de: "Kunde", en: "Client" }) },
          { label: t({ de: "USt-IdNr.", en: "VAT ID" }) },
          { label: t({ de: "Art", en: "Kind" }) },
          { label: t({ de: "Summe", en: "Sum" }), isFigure: true },
        ]}
        rows={rows.slice(0, mostEuSalesRows).map(({ clientId, client, vatId, kind, amount }) => ({
          key: `${vatId} ${kind}`,
          href: `${home}/clients/${clientId}`,
          cells: [client, vatId, t(euKindWords[kind]), formatEuros(amount)],
        }))}
      />
      {(["goods", "services"] as const)
        .filter((kind) => rows.some((row) => row.kind === kind))
        .map((kind) => (
          <p key={kind} className="flex justify-between gap-4 px-2 pt-2.5 font-semibold">
            <Link href={home + euItemsPath(period, kind)} prefetch={false} className="link">
              {t(euTotalWords[kind])}
            </Link>
            <span className="whitespace-nowrap">{formatMoney(sales[kind])}</span>
          </p>
        ))}
      {rows.some(({ exact, amount }) => exact !== amount) && <p className="hint mt-2 px-2">{t(cut)}</p>}
      {rows.length > mostEuSalesRows && <p className="mt-2 px-2 text-warn">{t(tooMany)}</p>}
    </div>
  );
}
