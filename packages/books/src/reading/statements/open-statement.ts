import { refuse, type Text } from "@prokura/core/pure";
import { decode } from "@prokura/services/tables";
import { camtFormatOf, readCamt } from "./camt/read-camt";
import { type Answers, openList } from "./list/open-list";
import { looksLikeMt940, readMt940 } from "./mt940/read-mt940";
import type { Reading } from "./statement";
import { csvReadings, findTables, keyOf, type Table } from "./table/find-table";
import { readTable } from "./table/read-table";
import { sheetsOf, workbookKindOf } from "./table/workbook";

const startOf = (bytes: Uint8Array): string => decode(bytes.subarray(0, 16_384));

/** A mapping without columns only says that the table is a statement. */
function asTable(table: Table, format: "csv" | "xlsx", { mapping, remembered }: Answers): Reading {
  const earlier = remembered?.[keyOf(table)];
  return readTable(
    table,
    format,
    [mapping, earlier].find((one) => one?.columns.length),
  );
}

/** By its content, whatever the file is called. */
function openAsText(bytes: Uint8Array, answers: Answers): Reading | undefined {
  const start = startOf(bytes);
  const isBinary = start.slice(0, 512).split("\0").length > 8;
  if (isBinary || start.slice(0, 1024).includes("%PDF-")) return undefined;
  if (/^\s*</.test(start)) {
    const format = camtFormatOf(start);
    return format && readCamt(bytes, format);
  }
  if (looksLikeMt940(start)) return readMt940(bytes);
  const readings = csvReadings(bytes);
  const [table] = findTables(readings);
  return openList(readings, "csv", answers) ?? (table && asTable(table, "csv", answers));
}

export async function openStatement(bytes: Uint8Array, answers: Answers): Promise<Reading> {
  if (!workbookKindOf(bytes)) return openAsText(bytes, answers) ?? refuseAsOther(startOf(bytes));
  const sheets = await sheetsOf(bytes);
  const list = openList(sheets, "xlsx", answers);
  if (list) return list;
  const [table, ...others] = findTables(sheets);
  if (!table) refuse("notAStatement", causes.other);
  if (others.some(({ score }) => score >= table.score)) refuse("severalSheets", causes.sheets);
  return asTable(table, "xlsx", answers);
}

const download = {
  de: "Laden Sie die Umsätze bei Ihrer Bank als CSV, XLSX, camt oder MT940 herunter.",
  en: "Download the transactions from your bank as CSV, XLSX, camt or MT940.",
};

const withFix = (de: string, en: string): Text => ({
  de: `${de} ${download.de}`,
  en: `${en} ${download.en}`,
});

const causes = {
  empty: withFix("Die Datei ist leer.", "The file is empty."),
  pdf: withFix(
    "Ein Kontoauszug als PDF lässt sich nicht sicher lesen.",
    "A statement in a PDF cannot be read reliably.",
  ),
  markup: withFix(
    "Die Datei ist XML oder HTML, aber kein camt-Kontoauszug.",
    "The file is XML or HTML, but no camt statement.",
  ),
  other: withFix(
    "Die Datei enthält keine Tabelle mit Datum und Betrag.",
    "The file has no table with dates and amounts.",
  ),
  sheets: {
    de: "Die Arbeitsmappe hat mehrere Blätter mit Umsätzen. Speichern Sie jedes als eigene Datei.",
    en: "The workbook has several sheets of transactions. Save each as a file of its own.",
  },
};

function refuseAsOther(start: string): never {
  if (!start.trim()) refuse("empty", causes.empty);
  if (start.includes("%PDF-")) refuse("pdf", causes.pdf);
  refuse("notAStatement", /^\s*</.test(start) ? causes.markup : causes.other);
}
