import { parse } from "csv-parse/sync";
import { refuseLine } from "./at-line";
import type { Header } from "./find-header";

export interface Row {
  line: number;
  cells: string[];
}

export function rowsBelow(header: Header, lines: string[]): Row[] {
  const { delimiter, line: headerLine } = header;
  const rows: Row[] = [];
  let line = headerLine + 1;
  try {
    parse(lines.slice(headerLine).join("\n"), {
      delimiter,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record(record, context) {
        // A stray quotation mark swallows the lines up to the next one, and their rows with them.
        if (record.some((cell) => isWholeRow(cell, header))) throw new Error("A cell holds a whole row");
        const cells = record.map(tidy);
        if (!isFiller(cells)) rows.push({ line, cells });
        line = headerLine + context.lines + 1;
        return null;
      },
    });
  } catch {
    refuseLine(line, "openQuote", {
      de: "Ein Anführungszeichen wird geöffnet und nie geschlossen. Schließen oder entfernen Sie es.",
      en: "A quotation mark is opened and never closed. Close or remove it.",
    });
  }
  return rows;
}

/** An empty row, or the fence that ends a list copied out of Markdown. */
function isFiller(cells: string[]): boolean {
  return /^(```)?$/.test(cells.join(""));
}

function isWholeRow(cell: string, { delimiter, columns }: Header): boolean {
  const [, ...further] = cell.split("\n");
  if (further.length > 0 && cell.split(delimiter).length >= columns.length) return true;
  return further.some((text) => text.includes("@") && text.split(delimiter).length >= 4);
}

/** Spreadsheets mark a cell as text with `'` or `="…"`. */
export function tidy(cell: string): string {
  if (!/[^ -~À-ÿ]| {2}|^[ '=]| $/.test(cell)) return cell;
  return cell
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^'(?=[\d+])|^="(.*)"$/, "$1");
}
