import type { Text } from "@prokura/core/pure";
import { tidy } from "@prokura/services/tables";
import type { ColumnMeaning, Mapping } from "../mapping";
import type { StatementEntry } from "../statement";
import type { Plan } from "../table/entry";
import type { Row } from "../table/rows";
import type { Status } from "../table/status";

/** What a provider's export means beyond what any table does. */
export interface Dialect {
  /** Corrects what the headings would mean at a bank. */
  columns(usual: Mapping["columns"]): Mapping["columns"];
  /** Undefined where the usual words decide. */
  statusOf(row: Row, plan: Plan): Status | undefined;
  /** A row may give several entries, or keep its own back until a later row has explained it. */
  entriesOf(entry: StatementEntry, row: Row, plan: Plan): StatementEntry[];
  /** What is still kept back after the last row. */
  rest?(): StatementEntry[];
  warning?: Text;
}

/** Finds columns by their headings, given as lower-case letters. The first name that is there counts. */
export function columnFinder(headings: string[]): (...names: string[]) => number {
  const letters = headings.map((heading) => heading.toLowerCase().replace(/[^\p{L}]/gu, ""));
  return (...names) => names.map((name) => letters.indexOf(name)).find((index) => index >= 0) ?? -1;
}

export function columnsAt(
  width: number,
  places: Partial<Record<ColumnMeaning, number | number[]>>,
): Mapping["columns"] {
  const meanings = Object.keys(places) as ColumnMeaning[];
  return Array.from(
    { length: width },
    (_, index) => meanings.find((one) => [places[one]].flat().includes(index)) ?? null,
  );
}

export const cellAt = ({ cells }: Row, index: number): string => tidy(cells[index] ?? "");
