import type { Text } from "@prokura/core";
import type { Line } from "./lines";
import { type Extract, figureOf, hasAmounts, rowsByMonth, type SheetRow, type SheetTable } from "./sheet";

/** It begins with the first month in which anything happened. */
export function monthsTable(title: Text, columns: Text[], rows: SheetRow[]): SheetTable {
  const first = rows.findIndex(hasAmounts);
  return { title, shape: "months", columns, rows: first < 0 ? [] : rows.slice(first) };
}

export function linesByMonth(title: Text, lines: readonly Line[], extract: Extract): SheetTable {
  const rows = rowsByMonth(extract, (month) => lines.map((line) => figureOf(line, month)));
  return monthsTable(
    title,
    lines.map(({ label }) => label),
    rows,
  );
}
