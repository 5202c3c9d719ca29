import type { Text } from "@prokura/core";
import { periodName } from "../periods/period";
import type { Line } from "./lines";
import { byMonth, type Extract, figureOf, hasAmounts, type SheetRow, type SheetTable } from "./sheet";

/** It begins with the first month in which anything happened. */
export function monthsTable(title: Text, columns: Text[], rows: SheetRow[]): SheetTable {
  const first = rows.findIndex(hasAmounts);
  return { title, shape: "months", columns, rows: first < 0 ? [] : rows.slice(first) };
}

export function linesByMonth(title: Text, lines: readonly Line[], extract: Extract): SheetTable {
  const rows = byMonth(extract).map((month) => ({
    label: periodName(month.period),
    figures: lines.map((line) => figureOf(line, month)),
  }));
  return monthsTable(
    title,
    lines.map(({ label }) => label),
    rows,
  );
}
