import { type Problem, refuse } from "@prokura/core";
import { findHeader, type Header } from "./find-header";
import type { Cells, Layout } from "./layout";
import { requireImportableRows } from "./limits";
import { type Row, rowsBelow } from "./rows-below";
import type { Table } from "./table";

export function csvTable<Column extends string>(text: string, layout: Layout<Column>): Table<Column> {
  const lines = text.split(/\r\n?|\n/);
  const header = findHeader(lines, layout);
  const rows = rowsBelow(header, lines);
  if (rows.length === 0) {
    refuse("noRows", {
      de: `Unter der Kopfzeile in Zeile ${header.line} stehen keine ${layout.rows.de}.`,
      en: `The file lists no ${layout.rows.en} below its header in line ${header.line}.`,
    });
  }
  requireImportableRows(rows.length, layout.mostRows);
  const { headings, columns } = header;
  return {
    headings,
    columns,
    isFilled: headings.map((_, index) => rows.some(({ cells }) => cells[index])),
    rows: rows.map((row) => ({ line: row.line, cells: cellsOf(row, header), fault: surplusIn(row, header) })),
  };
}

function cellsOf<Column extends string>({ cells }: Row, { columns }: Header<Column>): Cells<Column> {
  return Object.fromEntries(
    columns.flatMap((column, index) => (column ? [[column, cells[index] ?? ""]] : [])),
  ) as Cells<Column>;
}

function surplusIn({ cells }: Row, { columns, delimiter }: Header): Problem | undefined {
  const surplus = cells
    .slice(columns.length)
    .find((cell) => cell !== "")
    ?.slice(0, 40);
  if (!surplus) return undefined;
  const separator = JSON.stringify(delimiter);
  const message = {
    de: `„${surplus}“ steht hinter der letzten Spalte. Setzen Sie einen Wert, der ${separator} enthält, in Anführungszeichen.`,
    en: `"${surplus}" is beyond the last column. Put quotation marks around a value that contains ${separator}.`,
  };
  return { code: "surplusCell", message };
}
