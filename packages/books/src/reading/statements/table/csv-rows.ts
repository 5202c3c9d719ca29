import { Refusal } from "@prokura/core/pure";
import { atLine, decodeInPieces } from "@prokura/services/tables";
import type { Row } from "./rows";

const longestRow = 100_000;

function refuseAsUnclosed(line: number): never {
  const message = {
    de: "Die Zeile hat kein Ende: Die Datei ist abgeschnitten, oder ein Anführungszeichen wird nie geschlossen. Laden Sie die Datei erneut herunter.",
    en: "The line has no end: the file is cut off, or a quotation mark is never closed. Download the file again.",
  };
  throw new Refusal([atLine(line, { code: "openQuote", message })]);
}

/** Split by hand, since csv-parse alone takes longer than a whole import may, and a table is read twice. */
export function* csvRows(bytes: Uint8Array, delimiter: string): Generator<Row | number> {
  let [line, text, heldReturn] = [1, "", ""];
  for (const piece of decodeInPieces(bytes)) {
    const fresh = heldReturn + piece.text;
    heldReturn = piece.done < 1 ? (/\r{1,2}$/.exec(fresh.slice(-2))?.[0] ?? "") : "";
    text += fresh.slice(0, fresh.length - heldReturn.length).replace(/\r{1,2}\n|\r/g, "\n");
    const isUnended = piece.done === 1 && !text.endsWith("\n");
    if (isUnended) text += "\n";
    let start = 0;
    for (let row = rowAt(text, 0, delimiter); row; row = rowAt(text, start, delimiter)) {
      start = row.end;
      yield { line, cells: unwrapped(row.cells, delimiter), isUnended: isUnended && start === text.length };
      line += row.lines;
    }
    text = text.slice(start);
    if (text.length > (piece.done < 1 ? longestRow : 0)) refuseAsUnclosed(line);
    yield piece.done;
  }
}

/** A spreadsheet that expects another separator takes each line for one cell, and saves it in quotation marks. */
function unwrapped(cells: string[], delimiter: string): string[] {
  if (cells.length > 1 || !cells[0]?.includes(delimiter)) return cells;
  return rowAt(`${cells[0]}\n`, 0, delimiter)?.cells ?? cells;
}

function rowAt(
  text: string,
  start: number,
  delimiter: string,
): { cells: string[]; end: number; lines: number } | undefined {
  let lineEnd = text.indexOf("\n", start);
  if (lineEnd < 0) return undefined;
  const separator = delimiter.charCodeAt(0);
  const cells: string[] = [];
  let [at, lines] = [start, 1];
  for (; at <= lineEnd; at++) {
    while (text[at] === " ") at++;
    const quoted = text[at] === '"' ? quotedAt(text, at, delimiter) : null;
    if (quoted === undefined) return undefined;
    const from = at;
    if (quoted) at = quoted.end;
    else while (at < lineEnd && text.charCodeAt(at) !== separator) at++;
    cells.push(quoted ? quoted.cell : text.slice(from, at));
    for (; lineEnd >= 0 && lineEnd < at; lines++) lineEnd = text.indexOf("\n", lineEnd + 1);
    if (lineEnd < 0) return undefined;
  }
  return { cells, end: at, lines };
}

/**
 * Banks do not always double a quotation mark inside a cell, so only one before a separator closes it.
 * `null` where the cell merely begins with a quotation, `undefined` where the text ends first.
 */
function quotedAt(
  text: string,
  start: number,
  delimiter: string,
): { cell: string; end: number } | null | undefined {
  let [isEscaped, strays] = [false, 0];
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let end = at + 1;
    if (text[end] === '"' && strays % 2 === 0) {
      [isEscaped, at] = [true, end];
      continue;
    }
    while (text[end] === " ") end++;
    if (text[end] === delimiter || text[end] === "\n") {
      const cell = text.slice(start + 1, at);
      return { cell: isEscaped ? cell.replaceAll('""', '"') : cell, end };
    }
    if (++strays > 1) continue;
    while (end < text.length && !`"\n${delimiter}`.includes(text.charAt(end))) end++;
    if (
      end < text.length &&
      text[end] !== '"' &&
      !/^[^\n]*?[^"\n]"[;,\t|\n]/.test(text.slice(end, end + 300))
    )
      return null;
  }
  return undefined;
}
