export interface Row {
  line: number;
  cells: string[];
  /** The last row of a file that does not end in a line break. */
  isUnended?: boolean;
}

/** The rows of a table, from the top each time it is called. Numbers are the share that is done. */
export type Rows = (() => Iterable<Row | number>) & { sheetName?: string };

export function firstRows(rows: Rows, count: number, fromLine = 1): Row[] {
  const first: Row[] = [];
  for (const row of rows()) {
    if (typeof row === "number" || row.line < fromLine || !row.cells.some((cell) => cell.trim())) continue;
    if (first.push(row) === count) break;
  }
  return first;
}
