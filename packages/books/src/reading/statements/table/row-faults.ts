import { Refusal } from "@prokura/core/pure";
import { atLine } from "@prokura/services/tables";
import { refuseAsCutOff } from "../faults";
import { meaningsIn, namesDateAndAmount } from "./headings";
import type { Row } from "./rows";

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
  if (!namesDateAndAmount(meaningsIn(texts))) return false;
  const message = {
    de: "Hier beginnt eine zweite Tabelle mit anderen Spalten. Exportieren Sie jedes Konto in eine eigene Datei.",
    en: "A second table with other columns begins here. Export each account to a file of its own.",
  };
  throw new Refusal([atLine(line, { code: "secondTable", message })]);
}
