import { type Cents, fold } from "@prokura/core";
import type { InvoiceList } from "@prokura/db";
import { figureOf, loneCents } from "../../../reading/statements/table/amounts";
import type { Cells, Row } from "./cells";
import { amountColumns } from "./columns";

/** The rows of one invoice. The first has its heading. */
export type InvoiceRows = [Row, ...Row[]];

export interface SortedRows {
  invoices: InvoiceRows[];
  others: { row: Row; why: "total" | "text" }[];
}

const totalWord =
  /^(gesamt|zwischen|end|jahres|monats|quartals)?(summen?|gesamt|total|subtotal|sum|ergebnis|ubertrag)\b/;

/** Without number, date and client: a sum, a remark, or a further line of the invoice above. */
export function isBare(row: Row, cells: Cells): boolean {
  return (["number", "issuedOn", "client"] as const).every((column) => !cells.raw(row, column));
}

function firstAmountIn(row: Row, cells: Cells): Cents {
  const [figure] = amountColumns.flatMap((column) => figureOf(cells.raw(row, column)) ?? []);
  return (figure && loneCents(figure, ",")) ?? 0;
}

const isDated = (row: Row, cells: Cells): boolean =>
  /\d[./ -]\S+[./ -]\d|^\d{5,8}$/.test(cells.raw(row, "issuedOn"));

function saysTotal(row: Row, cells: Cells): boolean {
  const number = cells.raw(row, "number");
  const labels = /\d/.test(number) ? [number] : row.cells;
  return !isDated(row, cells) && labels.some((text) => totalWord.test(fold(text)));
}

/** A subheading, a note, the header once more, or a row of units. */
function isText(row: Row, cells: Cells, headings: string[]): boolean {
  if (firstAmountIn(row, cells) || isDated(row, cells) || /\d/.test(cells.raw(row, "paidOn"))) return false;
  const filled = row.cells.filter(Boolean);
  return filled.length < 3 || !/\d/.test(filled.join()) || filled.every((text) => headings.includes(text));
}

/** `takesBare`: a bare row that is no sum belongs to the invoice above it. */
export function sortRows({ rows, headings }: InvoiceList, cells: Cells, takesBare: boolean): SortedRows {
  const byNumber = new Map<string, InvoiceRows>();
  const others: SortedRows["others"] = [];
  let above: InvoiceRows | undefined;
  let [section, all] = [{ count: 0, total: 0 }, 0];
  for (const row of rows) {
    const [amount, bare] = [firstAmountIn(row, cells), isBare(row, cells)];
    const addsUp =
      amount !== 0 &&
      [section.total, all].includes(amount) &&
      (section.count !== 1 || !cells.raw(row, "description"));
    if (saysTotal(row, cells) || (bare && addsUp)) {
      others.push({ row, why: "total" });
      [above, section] = [undefined, { count: 0, total: 0 }];
    } else if (isText(row, cells, headings) || (bare && !takesBare)) {
      others.push({ row, why: "text" });
    } else {
      const key = cells.raw(row, "number") || `line ${row.line}`;
      above = bare ? above : byNumber.get(key);
      if (above) above.push(row);
      else above = byNumber.set(key, [row]).get(key);
      [section, all] = [{ count: section.count + 1, total: section.total + amount }, all + amount];
    }
  }
  return { invoices: [...byNumber.values()], others };
}
