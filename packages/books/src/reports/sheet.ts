import type { Cents, Context, Day, Text } from "@prokura/core";
import type { LedgerView } from "@prokura/db";
import { itemsPath } from "../ledger/selection";
import { type LedgerSum, sumsOver } from "../ledger/sums";
import { monthOf, monthsIn, overlap, type Period, periodName } from "../periods/period";
import { amountOf, type Line } from "./lines";

/** A report as plain data. Page, chat, CSV and PDF are all drawn from it. */
export interface Sheet {
  title: Text;
  /** The period or the day, in words. */
  subtitle: Text;
  /** What nobody may overlook. */
  notice?: Text;
  /** How it counts, and why. */
  basis: Text;
  tables: SheetTable[];
  /** What makes this company's figures incomplete. */
  cautions: Caution[];
  /** What such a report leaves out for every company. */
  remarks: Text[];
}

export interface SheetTable {
  title: Text;
  /** `keyFigures` sum up the rest, `months` has a row for each, and `sides` has debit and credit among its columns. */
  shape?: "keyFigures" | "months" | "sides";
  /** What its rows' numbers are, where they have any. */
  numbered?: Text;
  columns: Text[];
  rows: SheetRow[];
}

export interface SheetRow {
  /** Of a form's line, or of an account. */
  number?: string;
  label: Text;
  /** One for each column, or none where it stays empty. */
  figures: (Figure | undefined)[];
  isTotal?: true;
  /** In a table of months: a day of this one. */
  month?: Day;
  /** Of its table's total, in whole percent. */
  share?: number;
}

export interface Figure {
  amount: Cents;
  /** The page of its items. A difference has none. */
  path?: string;
}

export interface Caution {
  words: Text;
  path: string;
}

/** The ledger over one period, in one view. */
export interface Extract {
  view: LedgerView;
  period: Period;
  sums: LedgerSum[];
}

export async function extractOf(context: Context, view: LedgerView, period: Period): Promise<Extract> {
  return { view, period, sums: await sumsOver(context, view, period) };
}

/** What of it lies in `part`, which cuts no month that the extract has whole. */
export function narrowed({ view, period, sums }: Extract, part: Partial<Period>): Extract {
  const { from = period.from, to = period.to } = part;
  return {
    view,
    period: overlap(period, { from, to }),
    sums: sums.filter(({ month }) => month >= from && month <= to),
  };
}

/** A row for each of its months. */
export function rowsByMonth(extract: Extract, figuresOf: (month: Extract) => Figure[]): SheetRow[] {
  return monthsIn(extract.period).map((month) => {
    const part = narrowed(extract, monthOf(month));
    return { label: periodName(part.period), month, figures: figuresOf(part) };
  });
}

export function figureOf(line: Line, { view, period, sums }: Extract): Required<Figure> {
  return { amount: amountOf(line, sums), path: itemsPath(view, period, line.selection, line.side) };
}

/** A period and the one before it. */
export type Comparison = readonly [now: Extract, before: Extract];

export function comparedColumns(now: Period, before: Period): Text[] {
  return [periodName(now), periodName(before), { de: "Veränderung", en: "Change" }];
}

export function comparedRow(line: Line, [now, before]: Comparison): SheetRow {
  const [is, was] = [figureOf(line, now), figureOf(line, before)];
  return { label: line.label, figures: [is, was, { amount: is.amount - was.amount }] };
}

export const asTotal = (row: SheetRow): SheetRow => ({ ...row, isTotal: true });

export function hasAmounts({ figures }: SheetRow): boolean {
  return figures.some((figure) => figure?.amount);
}
