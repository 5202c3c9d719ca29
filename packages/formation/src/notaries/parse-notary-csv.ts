import { isDeepStrictEqual } from "node:util";
import { isRefusal, type Problem, Refusal, refuse } from "@prokura/core";
import { atLine } from "./at-line";
import { decode } from "./decode";
import { findHeader, type Header } from "./find-header";
import { type Cells, type ListedNotary, readNotary } from "./read-notary";
import { type Row, rowsBelow } from "./rows-below";

/** Germany has fewer than 7,000 notaries. */
export const notaryFileLimits = { megabytes: 10, rows: 100_000, faults: 50 };

export interface NotaryFile {
  listed: ListedNotary[];
  /** The headings of the columns that were not read. */
  ignored: string[];
}

const split = {
  de: "Teilen Sie sie auf und importieren Sie jeden Teil.",
  en: "Split it and import each part.",
};

export function requireImportableSize(bytes: number): void {
  const { megabytes } = notaryFileLimits;
  if (bytes <= megabytes * 1024 * 1024) return;
  refuse("tooLarge", {
    de: `Die Datei ist größer als ${megabytes} MB. ${split.de}`,
    en: `The file is larger than ${megabytes} MB. ${split.en}`,
  });
}

/** Refuses a faulty file with a problem for each bad line, naming the value and the fix. */
export function parseNotaryCsv(bytes: Uint8Array): NotaryFile {
  requireImportableSize(bytes.length);
  const lines = decode(bytes).split(/\r\n?|\n/);
  const header = findHeader(lines);
  const rows = rowsBelow(header, lines);
  if (rows.length === 0) {
    refuse("noRows", {
      de: `Unter der Kopfzeile in Zeile ${header.line} steht kein Notar.`,
      en: `The file lists no notaries below its header in line ${header.line}.`,
    });
  }
  if (rows.length > notaryFileLimits.rows) {
    refuse("tooManyRows", {
      de: `Die Datei hat ${rows.length} Zeilen, möglich sind ${notaryFileLimits.rows}. ${split.de}`,
      en: `The file has ${rows.length} rows, and ${notaryFileLimits.rows} is the most. ${split.en}`,
    });
  }
  const ignored = header.headings.filter((heading, index) => heading.trim() && !header.columns[index]);
  return { listed: readRows(rows, header), ignored };
}

function readRows(rows: Row[], header: Header): ListedNotary[] {
  const byEmail = new Map<string, { line: number; notary: ListedNotary }>();
  const problems: Problem[] = [];
  for (const row of rows) {
    if (problems.length === notaryFileLimits.faults) {
      const message = { de: "Ab hier wurde nicht weiter geprüft.", en: "Nothing was checked from here on." };
      throw new Refusal([...problems, atLine(row.line, { code: "unchecked", message })]);
    }
    try {
      const notary = readNotary(cellsOf(row, header));
      const earlier = byEmail.get(notary.email);
      if (earlier && !isDeepStrictEqual(earlier.notary, notary)) refuseAsRepeated(notary.email, earlier.line);
      byEmail.set(notary.email, { line: row.line, notary });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      problems.push(...error.problems.map((problem) => atLine(row.line, problem)));
    }
  }
  if (problems.length > 0) throw new Refusal(problems);
  return [...byEmail.values()].map(({ notary }) => notary);
}

function refuseAsRepeated(email: string, line: number): never {
  refuse("emailTwice", {
    de: `„${email}“ steht mit anderen Angaben auch in Zeile ${line}. Behalten Sie eine Zeile je E-Mail-Adresse.`,
    en: `"${email}" is also in line ${line}, with other details. Keep one line per email address.`,
  });
}

function cellsOf({ cells }: Row, { columns, delimiter }: Header): Cells {
  const surplus = cells
    .slice(columns.length)
    .find((cell) => cell !== "")
    ?.slice(0, 40);
  if (surplus) {
    const separator = JSON.stringify(delimiter);
    refuse("surplusCell", {
      de: `„${surplus}“ steht hinter der letzten Spalte. Setzen Sie einen Wert, der ${separator} enthält, in Anführungszeichen.`,
      en: `"${surplus}" is beyond the last column. Put quotation marks around a value that contains ${separator}.`,
    });
  }
  return Object.fromEntries(
    columns.flatMap((column, index) => (column ? [[column, cells[index] ?? ""]] : [])),
  );
}
