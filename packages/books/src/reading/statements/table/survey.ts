import { requireReadableCount } from "../limits";
import type { ColumnMeaning } from "../mapping";
import { type DecimalMark, figureOf, markShownBy } from "./amounts";
import { bodyOf, type Cells } from "./body";
import { datePartOf } from "./dates";
import type { Table } from "./find-table";
import { dateMeanings } from "./headings";

export const figureMeanings = [
  "amount",
  "debit",
  "credit",
  "balance",
  "fee",
  "foreignAmount",
] as const satisfies ColumnMeaning[];
export type FigureMeaning = (typeof figureMeanings)[number];

export interface FigureTally extends Record<DecimalMark, number> {
  negatives: number;
  positives: number;
  /** A figure that could have either mark. */
  ambiguous?: string;
}

/** What the whole of each column shows, so that no cell is judged on its own. */
export interface Survey {
  dates: string[];
  figures: Record<FigureMeaning, FigureTally>;
  /** The number of cells that most rows have. */
  width: number;
  /** A card's bill was settled with a negative amount. */
  hasNegativeSettlement: boolean;
}

const settlement =
  /^(zahlung|überweisung|zahlung\/überweisung) erhalten.{0,3}(besten|vielen) dank|^payment received.{0,3}thank you/i;
const mostDates = 20_000;

export function* surveyOf(table: Table, cells: Cells): Generator<number, Survey> {
  const dates = new Set<string>();
  const widths = new Map<number, number>();
  const tallies = figureMeanings.map((meaning) => [meaning, { ",": 0, ".": 0, negatives: 0, positives: 0 }]);
  const figures = Object.fromEntries(tallies) as Survey["figures"];
  const [dateColumns, figureColumns] = [
    dateMeanings.filter((one) => cells.has(one)),
    figureMeanings.filter((one) => cells.has(one)),
  ];
  let [count, hasNegativeSettlement] = [0, false];
  for (const row of bodyOf(table)) {
    if (typeof row === "number") {
      yield row;
      continue;
    }
    // A few rows may be footers.
    requireReadableCount(++count - 100);
    // The last row may be cut off, so it loses a tie.
    widths.set(row.cells.length, (widths.get(row.cells.length) ?? 0) + (row.isUnended ? 0.5 : 1));
    for (const meaning of dateColumns)
      if (dates.size < mostDates) dates.add(datePartOf(cells.text(row, meaning)));
    for (const meaning of figureColumns) {
      const text = cells.text(row, meaning);
      const figure = text ? figureOf(text) : undefined;
      if (!figure) continue;
      const [tally, mark] = [figures[meaning], markShownBy(figure)];
      if (mark === "either") tally.ambiguous ??= text;
      else if (mark) tally[mark]++;
      if (figure.isNegative) tally.negatives++;
      else tally.positives++;
      if (meaning === "amount" && figure.isNegative)
        hasNegativeSettlement ||= settlement.test(cells.text(row, "description"));
    }
  }
  const [width = 0] = [...widths].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0] ?? [];
  return { dates: [...dates], figures, width, hasNegativeSettlement };
}
