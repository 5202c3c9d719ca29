import { tidy } from "@prokura/services/tables";
import type { ColumnMeaning, Mapping } from "../mapping";
import type { Table } from "./find-table";
import type { Row } from "./rows";

/** Reads a row by what its columns mean. */
export interface Cells {
  has(...meanings: ColumnMeaning[]): boolean;
  /** The first that is filled. */
  text(row: Row, meaning: ColumnMeaning): string;
  joined(row: Row, meaning: ColumnMeaning): string;
  /** The parts of a cell that the bank has set apart by runs of spaces. */
  parts(row: Row, meaning: ColumnMeaning): string[];
  /** Of the first such column, or -1. */
  indexOf(meaning: ColumnMeaning): number;
}

function textOf(cell: string | undefined): string {
  if (!cell) return "";
  const text = tidy(cell);
  return text.length <= 4 && /^([-–—]+|n\/a|null)$/i.test(text) ? "" : text;
}

export function cellsBy(columns: Mapping["columns"]): Cells {
  const indexes = new Map<ColumnMeaning | null, number[]>();
  for (const [index, meaning] of columns.entries())
    indexes.set(meaning, [...(indexes.get(meaning) ?? []), index]);
  const none: number[] = [];
  return {
    has: (...meanings) => meanings.some((meaning) => indexes.has(meaning)),
    text({ cells }, meaning) {
      for (const index of indexes.get(meaning) ?? none) {
        // A sign on its own is a mark, where elsewhere it stands for nothing.
        const text = meaning === "direction" ? cells[index]?.trim() : textOf(cells[index]);
        if (text) return text;
      }
      return "";
    },
    joined({ cells }, meaning) {
      let joined = "";
      for (const index of indexes.get(meaning) ?? none) {
        const text = textOf(cells[index]);
        if (!joined.includes(text)) joined = joined ? `${joined} ${text}` : text;
      }
      return joined;
    },
    parts: ({ cells }, meaning) =>
      (cells[columns.indexOf(meaning)] ?? "")
        .trim()
        .split(/ {3,}| ; /, 3)
        .map(tidy),
    indexOf: (meaning) => columns.indexOf(meaning),
  };
}

export function* bodyOf({ rows, firstLine }: Table): Generator<Row | number> {
  for (const row of rows()) {
    if (typeof row === "number" || (row.line >= firstLine && row.cells.some((cell) => cell.trim())))
      yield row;
  }
}
