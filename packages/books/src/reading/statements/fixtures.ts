import { isRefusal } from "@prokura/core/pure";
import { strToU8, zipSync } from "fflate";
import { readStatement, type StatementEntry, type StatementOptions, type StatementSummary } from "./index";

type File = string | Uint8Array;

export async function read(
  file: File,
  options: Partial<StatementOptions> = {},
): Promise<StatementSummary & { entries: StatementEntry[] }> {
  const entries: StatementEntry[] = [];
  const bytes = typeof file === "string" ? Buffer.from(file) : file;
  return {
    ...(await readStatement(bytes, { onEntry: (entry) => entries.push(entry), ...options })),
    entries,
  };
}

/** What a person is told, in English. Empty if the file is read. */
export async function refusalOf(file: File): Promise<string> {
  try {
    await read(file);
    return "";
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error.problems.map(({ message }) => message.en).join("\n");
  }
}

export type SheetCell = string | number | Date;

function cellXml(cell: SheetCell, place: string): string {
  if (cell instanceof Date) return `<c r="${place}" s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof cell === "number") return `<c r="${place}"><v>${cell}</v></c>`;
  const text = cell.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return cell && `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function sheetXml(rows: SheetCell[][]): string {
  const rowsXml = rows.map((cells, row) => {
    const cellsXml = cells.map((cell, column) =>
      cellXml(cell, `${String.fromCharCode(65 + column)}${row + 1}`),
    );
    return `<row r="${row + 1}">${cellsXml.join("")}</row>`;
  });
  return `<worksheet><sheetData>${rowsXml.join("")}</sheetData></worksheet>`;
}

export function workbookOf(...sheets: SheetCell[][][]): Uint8Array {
  const types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const forEachSheet = (xml: (id: number) => string): string => sheets.map((_, id) => xml(id + 1)).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${types}"><sheets>${forEachSheet((id) => `<sheet name="Blatt ${id}" sheetId="${id}" r:id="s${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="styles" Type="${types}/styles" Target="styles.xml"/>${forEachSheet((id) => `<Relationship Id="s${id}" Type="${types}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map((rows, id) => [`xl/worksheets/sheet${id + 1}.xml`, sheetXml(rows)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
