import { fold } from "@prokura/core/pure";
import { tidy } from "@prokura/services/tables";
import { partyKeyOf } from "../../../bank/transactions/party-key";
import { bodyOf } from "../table/body";
import { datePartOf } from "../table/dates";
import type { Table } from "../table/find-table";
import type { Row } from "../table/rows";
import { isListHeader, yearOf } from "./find-lists";
import { byPreference } from "./headings";
import { type ListColumns, type ListMeaning, type ListWord, listMeanings } from "./mapping";

export interface Sheet {
  table: Table;
  columns: ListColumns;
}

/** A row by what its columns mean: the filled cells of each meaning. */
export interface Line extends Record<ListMeaning, string[]> {
  row: Row;
  sheet: Sheet;
  /** The date as it is written, with the sheet's year where it has none. */
  day: string;
  /** What it is instead of an expense. */
  aside?: "total" | "income" | "noAmount";
}

const months =
  "jan(uar|uary)?|feb(ruar|ruary)?|mae?r(z|ch)?|mrz|apr(il)?|ma[iy]|jun[ie]?|jul[iy]?|aug(ust)?|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?";
const period = String.raw`(${months}|q[1-4]|quartal|quarter|monat|month|jahr|year|ausgaben|expenses|brutto|netto|\d+)`;
const total =
  "(zwischen|gesamt|monats|jahres|quartals|end)?summen?|(ins)?gesamt|ue?bertrag|(sub|grand )?total|sum";
const totalLabel = new RegExp(`^(${period} )*(${total})( (${total}|${period}))*$`);
const periodLabel = new RegExp(`^${period}( ${period})*$`);
const incomeMark = /^(einnahmen?|income)$/i;

const labelOf = (text: string): string =>
  fold(text.slice(0, 60))
    .replace(/[^a-z\d]+/g, " ")
    .trim();

function asideOf(line: Line): Line["aside"] {
  const { row, day, gross, net, income, payee, memo, category } = line;
  if (![...gross, ...net].some((text) => /[1-9]/.test(text) || /^#/.test(text)))
    return income.length > 0 ? "income" : "noAmount";
  if (row.cells.some((cell) => incomeMark.test(cell.trim()))) return "income";
  const labels = [...payee, ...memo, ...category].map(labelOf);
  // With a date and a category, "Total" is a filling station.
  if (/^\d+\D+\w+\D+\d|^\d{5}|^\p{L}+\.? \d+\D+\d{4}/u.test(day))
    return labels.length > 0 && labels.every((label) => totalLabel.test(label) && label !== "total")
      ? "total"
      : undefined;
  const all = row.cells.filter((cell) => /\p{L}{2}/u.test(cell.replace(/euro?/i, ""))).map(labelOf);
  const isTotal =
    all.some((label) => totalLabel.test(label)) || all.every((label) => periodLabel.test(label));
  return isTotal ? "total" : undefined;
}

/** The rows of all sheets, and between them the share that is done. Repeated headers are left out. */
export function* linesOf(sheets: readonly Sheet[]): Generator<Line | number> {
  for (const [done, sheet] of sheets.entries()) {
    const { table, columns } = sheet;
    const year = yearOf(table);
    const places = (Object.keys(listMeanings) as ListMeaning[]).map((meaning) => {
      const indexes = columns.flatMap((one, at) => (one === meaning ? [at] : []));
      return [meaning, meaning === "memo" ? indexes : byPreference(table.headings, indexes)] as const;
    });
    for (const row of bodyOf(table)) {
      if (typeof row === "number") {
        yield (done + row) / sheets.length;
        continue;
      }
      const line = { row, sheet } as Line;
      for (const [meaning, indexes] of places)
        line[meaning] = indexes
          .map((at) => tidy(row.cells[at] ?? ""))
          .filter((text) => !/^([-–—]*|n\/a)$/i.test(text));
      const day = datePartOf(line.date[0] ?? "");
      if (!/\d/.test(day) && isListHeader(row.cells)) continue;
      line.day = year && /^\d\d?\.\d\d?\.?$/.test(day) ? `${day.replace(/\.$/, "")}.${year}` : day;
      line.aside = asideOf(line);
      yield line;
    }
  }
}

/** What the row's category is chosen by. */
export function wordOf({ category, payee: [payee = ""], memo: [memo = ""] }: Line): Omit<ListWord, "count"> {
  const isPayee = category.length === 0;
  const word = (isPayee ? payee || memo : category.join(" ")).slice(0, 80);
  const key = isPayee ? `payee ${partyKeyOf(word)}` : `word ${fold(word).replace(/(?<=[aou])e/g, "")}`;
  return { key: key.slice(0, 200), word, isPayee, payee: payee.slice(0, 80), memo: memo.slice(0, 80) };
}
