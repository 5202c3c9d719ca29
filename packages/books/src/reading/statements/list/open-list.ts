import type { Mapping } from "../mapping";
import type { Reading } from "../statement";
import { keyOf } from "../table/find-table";
import type { Rows } from "../table/rows";
import { findList, isListHeader, isOfIncome, looksLikeList } from "./find-lists";
import { readList } from "./read-list";

export interface Answers {
  /** A person's answer for this file. */
  mapping?: Mapping;
  /** Earlier answers by `TableLayout.key`, of which the one that fits is taken. */
  remembered?: Record<string, Mapping>;
}

/**
 * Reads a workbook's sheets, or the best way to split a CSV file, as an expense list. Undefined where a person has
 * said that it is a statement, or nobody has said anything and it does not look like a list.
 */
export function openList(
  candidates: Rows[],
  format: "csv" | "xlsx",
  { mapping, remembered = {} }: Answers,
): Reading | undefined {
  const found = candidates.flatMap((rows) => findList(rows) ?? []);
  const tables = format === "csv" ? found.sort((one, other) => other.score - one.score).slice(0, 1) : found;
  const expenses = tables.filter((table) => !isOfIncome(table));
  const first = expenses.find(({ headings }) => isListHeader(headings)) ?? expenses[0] ?? tables[0];
  if (!first) return undefined;
  const earlier = remembered[keyOf(first)];
  const said = mapping ?? earlier;
  if (said ? !said.list : !looksLikeList(first)) return undefined;
  // A word means the same in a list with other headings.
  const categories = Object.assign(
    {},
    ...[...Object.values(remembered), earlier, mapping].map((one) => one?.list?.categories),
  );
  const given = mapping?.list?.columns || !earlier?.list ? mapping : earlier;
  return readList(first, tables, format, { ...given, list: { columns: given?.list?.columns, categories } });
}
