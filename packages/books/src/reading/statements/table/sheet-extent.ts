import { refuse } from "@prokura/core/pure";
import { statementLimits } from "../limits";

const filledCell = /<(?:\w+:)?c\s(?:[^<>]*\s)?r=["']([A-Z]{1,3})(\d+)["'][^<>/]*>/g;

/** The workbook library fills in every cell up to the farthest one, so a stray one can take all memory. */
export function requireReadableExtent(sheet: Uint8Array): void {
  const xml = Buffer.from(sheet.buffer, sheet.byteOffset, sheet.length).toString("latin1");
  let [column, row] = ["", 0];
  for (const [, letters = "", digits] of xml.matchAll(filledCell)) {
    if (letters.padStart(3) > column.padStart(3)) column = letters;
    row = Math.max(row, Number(digits));
  }
  const columns = [...column].reduce((count, letter) => count * 26 + letter.charCodeAt(0) - 64, 0);
  if (columns * row <= statementLimits.cells) return;
  refuse("sheetTooLarge", {
    de: `Ein Blatt reicht bis Spalte ${column} und Zeile ${row}, das ist zu groß. Löschen Sie, was außerhalb der Tabelle steht, oder teilen Sie sie.`,
    en: `A sheet reaches to column ${column} and row ${row}, which is too large. Delete what lies outside the table, or split it.`,
  });
}
