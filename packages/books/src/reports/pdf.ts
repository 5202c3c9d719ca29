import { dayOf, formatDay, type Locale } from "@prokura/core";
import type { PdfBlock, PdfDocument } from "@prokura/services/pdf";
import { formatMoney } from "../paper/money";
import type { Sheet, SheetRow, SheetTable } from "./sheet";
import { sheetWords } from "./words";

function blocksOf({ title, shape, numbered, columns, rows }: SheetTable, language: Locale): PdfBlock[] {
  const cells = ({ number = "", label, figures }: SheetRow): string[] => [
    ...(numbered ? [number] : []),
    label[language],
    ...figures.map((figure) => (figure ? formatMoney(figure.amount) : "")),
  ];
  const total = rows.at(-1)?.isTotal && rows.at(-1);
  return [
    { kind: "heading", text: title[language] },
    {
      kind: "table",
      columns: [
        ...(numbered ? [{ title: numbered[language], width: (2 + columns.length) / 10 }] : []),
        { title: sheetWords[shape === "months" ? "month" : "line"][language], width: 2 },
        ...columns.map((column) => ({ title: column[language], width: 1, align: "right" as const })),
      ],
      rows: rows.filter((row) => row !== total).map(cells),
      total: total && cells(total),
    },
  ];
}

export function sheetAsPdf(sheet: Sheet, company: string, language: Locale, createdAt: Date): PdfDocument {
  const { title, subtitle, notice, basis, tables, cautions, remarks } = sheet;
  const missing = [sheetWords.missing, ...cautions.map(({ words }) => words)].map((words) => words[language]);
  return {
    title: title[language],
    subtitle: [company, subtitle[language]].filter(Boolean).join(", "),
    language,
    footer: [company, title[language], formatDay(dayOf(createdAt))].filter(Boolean).join(" · "),
    createdAt,
    blocks: [
      ...(notice ? [{ kind: "note" as const, text: notice[language] }] : []),
      { kind: "paragraph", text: basis[language] },
      ...(cautions.length > 0 ? [{ kind: "note" as const, text: missing.join("\n") }] : []),
      ...tables.filter(({ rows }) => rows.length > 0).flatMap((table) => blocksOf(table, language)),
      { kind: "note", text: remarks.map((remark) => remark[language]).join("\n") },
    ],
  };
}
