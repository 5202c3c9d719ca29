import { invoiceLabels } from "@prokura/books";
import { formatMoney, treatments } from "@prokura/books/paper";
import { formatDay } from "@prokura/core";
import type { ReactNode } from "react";
import type { Paper } from "@/editor/use-draft";
import { translator } from "@/server/locale";

/** In place of the sheet, which would look like an original that Prokura never made. */
export async function ImportedFigures({
  paper,
  hasOriginal,
}: {
  paper: Paper;
  hasOriginal: boolean;
}): Promise<ReactNode> {
  const t = await translator();
  const { lines, totals, currency, treatment, issuedOn, suppliedFrom, suppliedUntil } = paper;
  const supplied = [suppliedFrom, suppliedUntil].flatMap((day) => (day ? formatDay(day) : []));
  const rows = [
    [t(invoiceLabels.issuedOn), formatDay(issuedOn)],
    [t(invoiceLabels.supplied), supplied.join(" – ")],
    ...lines.map(({ description }, at) => [description, formatMoney(totals.lines[at] ?? 0, currency)]),
    ...totals.rates.map(({ rate, tax }) => [
      rate ? `${t(invoiceLabels.tax)} ${rate}\u00a0%` : t(treatments[treatment].label),
      formatMoney(tax, currency),
    ]),
    [t(invoiceLabels.gross), formatMoney(totals.gross, currency)],
  ];
  return (
    <div className="rounded-base border border-line p-6">
      <h3 className="font-semibold">{t({ de: "Anderswo ausgestellt", en: "Issued elsewhere" })}</h3>
      <p className="hint">
        {hasOriginal
          ? t({
              de: "Diese Werte wurden übernommen. Maßgeblich ist das Original.",
              en: "These values were brought in. The original is what counts.",
            })
          : t({
              de: "Diese Werte wurden ohne Datei übernommen. Bewahren Sie das Original selbst auf.",
              en: "These values were brought in without a file. Keep the original yourself.",
            })}
      </p>
      <dl className="mt-3 divide-y divide-line text-sm">
        {rows.map(([label, value], index) => (
          <div key={index} className="flex justify-between gap-4 py-2 last:font-semibold">
            <dt className="min-w-0 whitespace-pre-line">{label}</dt>
            <dd className="whitespace-nowrap">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
