import { correctionWords, kennzahlFacts, type VatReturn } from "@prokura/books";
import { formatMoney } from "@prokura/books/paper";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { ReportTable } from "@/ui/report-table";
import { Section } from "../section";

const title = { de: "Was sich geändert hat", en: "What has changed" };

export async function Changes({ of }: { of: VatReturn }): Promise<ReactNode> {
  const t = await translator();
  if (of.changes.length === 0) return null;
  const figures = [
    { de: "Zuvor", en: "Before" },
    { de: "Jetzt", en: "Now" },
    { de: "Differenz", en: "Difference" },
  ];
  const table = {
    columns: [
      { label: t({ de: "Kennzahl", en: "Field" }) },
      ...figures.map((label) => ({ label: t(label), isFigure: true })),
    ],
    rows: of.changes.map(({ kz, submitted, now, difference }) => ({
      cells: [
        `${t(kennzahlFacts[kz].label)} (Kz\u00a0${kz})`,
        ...[submitted, now, difference].map((amount) => formatMoney(amount)),
      ],
    })),
  };
  return (
    <Section title={title}>
      <p>{t(correctionWords(of))}</p>
      <ReportTable title={t(title)} table={table} />
    </Section>
  );
}
