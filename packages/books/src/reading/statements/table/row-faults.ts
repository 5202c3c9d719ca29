import { Refusal } from "@prokura/core/pure";
import { atLine } from "@prokura/services/tables";
import { refuseAsCutOff } from "../faults";
import { currencyOf } from "../identifiers";
import { looksLikeAmount } from "./amounts";
import type { Cells } from "./body";
import { dateMeanings, meaningsIn, namesDateAndAmount } from "./headings";
import type { Row } from "./rows";

const accountTitle = /^Umsätze \p{Lu}/u;

/** Where a row lacks one of its texts, the currency has moved under the amount. That is sure enough to move it back. */
export function realigned(row: Row, cells: Cells, usualWidth: number): Row {
  if (row.cells.length !== usualWidth - 1 || row.isUnended) return row;
  const amount = cells.indexOf("amount");
  const gap = (cells.has("balance") ? Math.min(amount, cells.indexOf("balance")) : amount) - 2;
  const hasMoved = currencyOf(cells.text(row, "amount")) && looksLikeAmount(row.cells[amount - 1] ?? "");
  const isAmongTexts = dateMeanings.every((meaning) => cells.indexOf(meaning) < gap);
  return hasMoved && isAmongTexts ? { ...row, cells: row.cells.toSpliced(gap, 0, "") } : row;
}

/** A row whose cells have slipped would give a wrong amount without any cell being unreadable. */
export function requireShape({ line, cells, isUnended }: Row, headings: number, usualWidth: number): void {
  if (isUnended && cells.length < Math.min(headings, usualWidth)) refuseAsCutOff(line);
  const isTooWide =
    cells.length > headings &&
    (cells.length > usualWidth || cells.slice(headings).some((cell) => cell.trim()));
  const holdsRow = (cell: string): boolean =>
    cell.includes("\n") &&
    /\n.{0,40}\d[./-]\d+[./-]\d+"?[;,\t|]/.test(cell) &&
    cell.split(/[;,\t|]/).length >= headings;
  if (!isTooWide && !cells.some(holdsRow)) return;
  const message = {
    de: "Die Zellen passen nicht zu den Spalten. Setzen Sie einen Wert, der das Trennzeichen enthält, in Anführungszeichen, und schließen Sie jedes, das geöffnet wird.",
    en: "The cells do not fit the columns. Put quotation marks around a value that contains the separator, and close each one that is opened.",
  };
  throw new Refusal([atLine(line, { code: "surplusCell", message })]);
}

/** Whether the row repeats the header. Another header begins a table that cannot be read like this one. */
export function isHeaderAgain(line: number, texts: string[], headings: string[]): boolean {
  if (headings.every((heading, index) => heading === (texts[index] ?? ""))) return true;
  if (namesDateAndAmount(meaningsIn(texts))) refuseAsSecondTable(line);
  return false;
}

/** comdirect lists one account after another under "Umsätze Girokonto", "Umsätze Tagesgeld", with no number to tell them by. */
export function requireSameAccount(line: number, [title = ""]: string[], titles: string[][]): void {
  const first = titles.find(([cell = ""]) => accountTitle.test(cell))?.[0];
  if (first && accountTitle.test(title) && title !== first) refuseAsSecondTable(line);
}

function refuseAsSecondTable(line: number): never {
  const message = {
    de: "Hier beginnt eine zweite Tabelle. Exportieren Sie jedes Konto in eine eigene Datei.",
    en: "A second table begins here. Export each account to a file of its own.",
  };
  throw new Refusal([atLine(line, { code: "secondTable", message })]);
}
