import { refuse } from "@prokura/core/pure";
import type { InvoiceList } from "@prokura/db";
import { requireImportableRows, requireImportableSize, tidy } from "@prokura/services/tables";
import { looksLikeDate } from "../../../reading/statements/table/dates";
import { csvReadings, looksLikePayment, topOf } from "../../../reading/statements/table/find-table";
import type { Row, Rows } from "../../../reading/statements/table/rows";
import { sheetsOf, workbookKindOf } from "../../../reading/statements/table/workbook";
import { columnOf, invoiceImportLimits } from "./columns";

const [mostColumns, longestCell] = [100, 1000];

interface Header {
  rows: Rows;
  headings: string[];
  /** The line below which the invoices stand. */
  line: number;
  score: number;
}

const filledIn = ({ cells }: Row): number => cells.filter(Boolean).length;

/** The row with the most known headings, or else whatever stands above the first row with a date and an amount. */
function headerOf(rows: Rows): Header | undefined {
  const top = topOf(rows);
  const known = top.map(({ cells }) =>
    cells.some(looksLikeDate) ? 0 : new Set(cells.map(columnOf).filter(Boolean)).size,
  );
  const [best, most] = [top[known.indexOf(Math.max(...known))], Math.max(...known)];
  if (best && most >= 3) return { rows, headings: best.cells, line: best.line, score: 100 + most };
  const first = top.find((row) => looksLikePayment(row.cells) && filledIn(row) >= 4);
  if (!first) return undefined;
  const above = top[top.indexOf(first) - 1];
  return above && filledIn(above) * 2 > filledIn(first)
    ? { rows, headings: above.cells, line: above.line, score: filledIn(above) }
    : { rows, headings: first.cells.map(() => ""), line: first.line - 1, score: 1 };
}

function listBelow({ rows, headings, line: headerLine }: Header): InvoiceList {
  const list: InvoiceList = { headings: headings.slice(0, mostColumns), rows: [] };
  let count = 0;
  for (const row of rows()) {
    if (typeof row === "number" || row.line <= headerLine) continue;
    const cells = row.cells.slice(0, mostColumns).map((cell) =>
      tidy(
        cell
          .slice(0, longestCell)
          .trim()
          .replace(/\s*\n\s*/g, ", "),
      ),
    );
    if (cells.some(Boolean) && ++count <= invoiceImportLimits.rows) list.rows.push({ line: row.line, cells });
  }
  requireImportableRows(count, invoiceImportLimits.rows);
  return list;
}

export interface OpenedLists {
  /** With its place among the sheets of a workbook that has several, from 1. */
  lists: { list: InvoiceList; sheet?: number }[];
  /** The sheets that hold something else. */
  otherSheets: number[];
}

/** A CSV file's list, or that of each sheet of a workbook. */
export async function openLists(bytes: Uint8Array): Promise<OpenedLists> {
  requireImportableSize(bytes.length);
  const sheets = workbookKindOf(bytes) && (await sheetsOf(bytes, { isExact: true }));
  const headers = sheets
    ? sheets.map(headerOf)
    : csvReadings(bytes)
        .flatMap((rows) => headerOf(rows) ?? [])
        .sort((one, other) => other.score - one.score)
        .slice(0, 1);
  const lists = headers
    .flatMap((header, at) =>
      header ? { list: listBelow(header), sheet: headers.length > 1 ? at + 1 : undefined } : [],
    )
    .filter(({ list }) => list.rows.length > 0);
  if (lists.length === 0) {
    refuse("noInvoices", {
      de: "In dieser Datei steht keine Liste von Rechnungen. Nötig ist je Rechnung eine Zeile mit Nummer, Datum, Kunde und Betrag.",
      en: "This file holds no list of invoices. It needs a row for each invoice, with number, date, client and amount.",
    });
  }
  const otherSheets = (sheets || []).flatMap((rows, at) =>
    headers[at] || topOf(rows).length === 0 ? [] : at + 1,
  );
  return { lists, otherSheets };
}
