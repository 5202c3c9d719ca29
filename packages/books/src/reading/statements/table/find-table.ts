import { createHash } from "node:crypto";
import { isRefusal } from "@prokura/core/pure";
import { tidy } from "@prokura/services/tables";
import { looksLikeAmount } from "./amounts";
import { csvRows } from "./csv-rows";
import { looksLikeDate } from "./dates";
import { lettersOf, meaningsIn, namesDateAndAmount } from "./headings";
import { firstRows, type Row, type Rows } from "./rows";

export interface Table {
  rows: Rows;
  /** The rows above the header. */
  titles: string[][];
  /** Empty strings where it has no header. */
  headings: string[];
  /** The first line below the header. */
  firstLine: number;
  /** How much speaks for this being the table. */
  score: number;
}

const [mostTitles, mostColumns] = [60, 200];

export function looksLikePayment(cells: string[]): boolean {
  return cells.some(looksLikeDate) && cells.some((cell) => looksLikeAmount(cell) && !looksLikeDate(cell));
}

/** A CSV file, read with each separator. */
export function csvReadings(bytes: Uint8Array): Rows[] {
  return [";", ",", "\t", "|"].map((delimiter) => () => csvRows(bytes, delimiter));
}

/** Of several sheets, or several ways to split a file, those that hold a statement, the likeliest first. */
export function findTables(candidates: Rows[]): Table[] {
  return candidates
    .flatMap((rows) => {
      const top = topOf(rows);
      const table = byHeadings(top) ?? byContent(top);
      return table ? [{ rows, ...table }] : [];
    })
    .sort((a, b) => b.score - a.score);
}

/** With the wrong separator quotation marks do not pair up. With the right one, the reading itself will say so. */
export function topOf(rows: Rows): Row[] {
  function* upToFault(): Generator<Row | number> {
    try {
      yield* rows();
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
  return firstRows(upToFault, mostTitles).map(({ line, cells }) => ({
    line,
    cells: cells.slice(0, mostColumns).map(tidy),
  }));
}

function below(top: Row[], header: Row, score: number): Omit<Table, "rows"> {
  const titles = top.slice(0, top.indexOf(header)).map(({ cells }) => cells);
  return { titles, headings: header.cells, firstLine: header.line + 1, score };
}

function byHeadings(top: Row[]): Omit<Table, "rows"> | undefined {
  const scores = top.map(({ cells }, index) => {
    if (cells.some(looksLikeDate)) return 0;
    const meanings = meaningsIn(cells);
    if (namesDateAndAmount(meanings)) return 1000 + meanings.size;
    const hasPayments = top.slice(index + 1, index + 3).some((row) => looksLikePayment(row.cells));
    return meanings.size >= 3 && (hasPayments || meanings.has("date")) ? 100 + meanings.size : 0;
  });
  // A file may hold a second table further down, which must not hide the first.
  const first = scores.findIndex(
    (score, index) => score > 1000 && looksLikePayment(top[index + 1]?.cells ?? []),
  );
  const best = (scores[first] ?? 0) > 1002 ? first : scores.indexOf(Math.max(...scores));
  const [header, score] = [top[best], scores[best]];
  return header && score ? below(top, header, score) : undefined;
}

function byContent(top: Row[]): Omit<Table, "rows"> | undefined {
  const payments = top.filter(({ cells }) => looksLikePayment(cells));
  const dateAt = ({ cells }: Row): number => cells.findIndex(looksLikeDate);
  const middle = payments[payments.length >> 1];
  const first = middle && payments.find((row) => dateAt(row) === dateAt(middle));
  if (!first || payments.length * 4 < top.length) return undefined;
  const above = top[top.indexOf(first) - 1];
  const filled = above?.cells.filter(Boolean) ?? [];
  const isHeader =
    filled.length * 2 > first.cells.filter(Boolean).length &&
    !filled.some(looksLikeAmount) &&
    !filled.some(looksLikeDate);
  if (above && isHeader) return below(top, above, payments.length);
  const width = Math.max(...payments.map(({ cells }) => cells.length));
  return { ...below(top, first, payments.length), headings: Array(width).fill(""), firstLine: first.line };
}

export function keyOf({ headings }: Table): string {
  const letters = headings.map((heading) => lettersOf(heading) + heading.replace(/\D/g, "")).join(";");
  const telling = /[^;]/.test(letters) ? letters.replace(/;+$/, "") : letters;
  return createHash("sha256").update(telling).digest("hex").slice(0, 24);
}
