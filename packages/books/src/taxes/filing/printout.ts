import { type DocumentType, dayOf, formatDay, localize } from "@prokura/core";
import { type PdfBlock, renderPdf } from "@prokura/services/pdf";
import type { Declared } from "./declared";
import { differenceOf, limits, sectionsOf, titleOf } from "./shown";
import { fileStem } from "./upload-file";

const notTheFiling = "Kein amtlicher Vordruck und kein Nachweis der Abgabe.";

function blocksOf(declared: Declared): PdfBlock[] {
  const [general, figures] = localize(sectionsOf(declared), "de").map(({ entries }) =>
    entries.flatMap(({ rows }) => rows),
  );
  const difference = localize(differenceOf(declared), "de");
  const table = (titles: string[], rows: string[][]): PdfBlock => ({
    kind: "table",
    columns: titles.map((title, at) =>
      at === 0 ? { title, width: 1 } : { title, width: "fit", align: "right" },
    ),
    rows,
  });
  const changes: PdfBlock[] = difference?.table
    ? [
        { kind: "heading", text: difference.title },
        table(
          difference.table.columns.map(({ label }) => label),
          difference.table.rows.map(({ cells }) => cells),
        ),
      ]
    : [];
  return [
    { kind: "rows", rows: (general ?? []).map(({ label, value = "" }) => ({ label, value })) },
    table(
      ["Kennzahl", "Betrag"],
      (figures ?? []).map(({ label, value = "" }) => [label, value]),
    ),
    ...changes,
    { kind: "note", text: [notTheFiling, ...localize(limits, "de")].join("\n") },
  ];
}

export const printout: DocumentType<Declared> = {
  kind: "vat-return",
  title: { de: "Voranmeldung für Ihre Unterlagen", en: "The return, for your records" },
  fileName: "UStVA",
  nameOf: (declared) => `${fileStem(declared)}.pdf`,
  applies: () => true,
  render: (declared, { at, fingerprint }) =>
    renderPdf({
      title: titleOf(declared).de,
      language: "de",
      footer: `Stand ${formatDay(dayOf(at))} · Fassung ${fingerprint.slice(0, 8)} · Erstellt mit Prokura\n${notTheFiling}`,
      createdAt: at,
      blocks: blocksOf(declared),
    }),
};
