import { fold } from "@prokura/core/pure";
import { tidy } from "@prokura/services/tables";
import { figureOf } from "../table/amounts";
import { looksLikeDate } from "../table/dates";
import { findTables, type Table, topOf } from "../table/find-table";
import { lettersOf, meaningsIn } from "../table/headings";
import { isAmericanExpress } from "../table/named-columns";
import { firstRows, type Rows } from "../table/rows";
import { listColumnsOf, listMeaningsIn } from "./headings";
import type { ListColumns } from "./mapping";

export function isListHeader(cells: readonly string[]): boolean {
  const meanings = listMeaningsIn(cells);
  return meanings.has("date") && (meanings.has("gross") || meanings.has("net"));
}

/** The table in a sheet, or in one way to split a file. */
export function findList(rows: Rows): Table | undefined {
  const top = topOf(rows);
  const at = top.findIndex(({ cells }) => isListHeader(cells) && !cells.some(looksLikeDate));
  const header = top[at];
  if (!header) return findTables([rows])[0];
  const titles = top.slice(0, at).map(({ cells }) => cells);
  const score = 2000 + listMeaningsIn(header.cells).size;
  return { rows, titles, headings: header.cells, firstLine: header.line + 1, score };
}

/** Its first rows, without titles and totals. */
export function samplesOf({ rows, firstLine }: Table): string[][] {
  const top = firstRows(rows, 200, firstLine).map(({ cells }) => cells.map(tidy));
  const dated = top.filter((cells) =>
    cells.some((cell) => looksLikeDate(cell) || /^\d\d?\.\d\d?\.$/.test(cell)),
  );
  return dated.length > 0 ? dated : top;
}

export function columnsOfList(table: Table, samples = samplesOf(table)): ListColumns {
  const values = table.headings.map((_, at) => samples.flatMap((cells) => cells[at] || []));
  return listColumnsOf(table.headings, values);
}

const titleOf = ({ rows, titles }: Table): string => fold([rows.sheetName, ...titles.flat()].join(" "));
const spending = /ausgabe|kosten|belege|expense|spending|costs/;
const earning = /einnahme|erloe?se|umsatz|ausgangsrechnung|income|revenue|sales/;

/** A sheet of invoices or income, by its name or its headings. */
export function isOfIncome({ rows, headings }: Table): boolean {
  const name = fold(rows.sheetName ?? "");
  if (spending.test(name)) return false;
  const hasClients = headings.some((heading) =>
    /^(kunde|kundin|client|customer)(n?name)?$/.test(lettersOf(heading)),
  );
  return earning.test(name) || (hasClients && !listMeaningsIn(headings).has("payee"));
}

/** Whether a table is plainly a person's list of expenses, and no bank's export. */
export function looksLikeList(table: Table): boolean {
  const { headings } = table;
  const ofBanks = meaningsIn(headings);
  const banksOwn = [
    "partyIban",
    "balance",
    "valueDate",
    "direction",
    "fee",
    "bankReference",
    "effect",
  ] as const;
  const isOfCard = isAmericanExpress(headings) || headings.some((one) => /karte|card/.test(lettersOf(one)));
  if (isOfCard || isOfIncome(table) || banksOwn.some((meaning) => ofBanks.has(meaning))) return false;
  const samples = samplesOf(table);
  const columns = columnsOfList(table, samples);
  const has = (...meanings: ListColumns): boolean => meanings.some((meaning) => columns.includes(meaning));
  const at = columns.indexOf(has("gross") ? "gross" : "net");
  const figures = samples.flatMap((cells) => figureOf(cells[at] ?? "") ?? []);
  const isPositive = figures.filter(({ isNegative }) => isNegative).length * 2 < figures.length;
  const isNamed = spending.test(titleOf(table));
  if (has("businessShare", "privateShare")) return true;
  const hasCategories =
    has("category") &&
    headings.some((one) => /kategorie|category|skr|kostenart|sachkonto/.test(lettersOf(one)));
  return isPositive
    ? isNamed || hasCategories || has("tax", "rate")
    : isNamed && has("category", "tax", "rate", "net");
}

/** For dates that are written without one. */
export function yearOf(table: Table): number | undefined {
  const [year, another] = new Set(titleOf(table).match(/\b20\d\d\b/g));
  return year && !another ? Number(year) : undefined;
}
