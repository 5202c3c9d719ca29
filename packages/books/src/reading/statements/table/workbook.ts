import { refuse, sum } from "@prokura/core/pure";
import { zipSync } from "fflate";
import { type ZipEntry, zipEntries } from "../../zip-entries";
import { requireReadableSize } from "../limits";
import type { Rows } from "./rows";
import { requireReadableExtent } from "./sheet-extent";

const saveAs = {
  de: "Speichern Sie sie als XLSX oder CSV, oder laden Sie sie in einem dieser Formate neu herunter.",
  en: "Save it as XLSX or CSV, or download it again in one of these formats.",
};

const refusals = {
  xls: {
    de: `Das ist eine Excel-Datei im alten Format (.xls). ${saveAs.de}`,
    en: `This is an Excel file in the old format (.xls). ${saveAs.en}`,
  },
  ods: {
    de: `Das ist eine OpenDocument-Tabelle (.ods). ${saveAs.de}`,
    en: `This is an OpenDocument spreadsheet (.ods). ${saveAs.en}`,
  },
  encrypted: {
    de: "Die Datei ist mit einem Passwort geschützt. Öffnen Sie sie, entfernen Sie das Passwort und speichern Sie sie erneut.",
    en: "The file is protected by a password. Open it, remove the password and save it again.",
  },
  brokenWorkbook: {
    de: `Die Excel-Datei ist beschädigt oder unvollständig. ${saveAs.de}`,
    en: `The Excel file is damaged or incomplete. ${saveAs.en}`,
  },
};

export function workbookKindOf(bytes: Uint8Array): "xlsx" | "xls" | "ods" | "encrypted" | undefined {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const signature = file.toString("hex", 0, 4);
  if (signature === "d0cf11e0") {
    if (file.includes("EncryptedPackage", 0, "utf16le")) return "encrypted";
    return file.includes("Workbook", 0, "utf16le") ? "xls" : undefined;
  }
  if (signature !== "504b0304") return undefined;
  if (file.subarray(30, 100).includes("mimetypeapplication/vnd.oasis.opendocument.spreadsheet")) return "ods";
  try {
    return zipEntries(bytes).some(({ path }) => path === "xl/workbook.xml") ? "xlsx" : undefined;
  } catch {
    // Cut off before its directory: the first part still tells a workbook from an archive.
    return /^(\[Content_Types\]|_rels\/|xl\/|docProps\/)/.test(file.toString("latin1", 30, 50))
      ? "xlsx"
      : undefined;
  }
}

function refuseAsBroken(): never {
  refuse("brokenWorkbook", refusals.brokenWorkbook);
}

function partsOf(bytes: Uint8Array): ZipEntry[] {
  try {
    return zipEntries(bytes);
  } catch {
    refuseAsBroken();
  }
}

/** The library would inflate a part to any size, whatever the file states. So it gets them unpacked. */
function uncompressed(bytes: Uint8Array): Buffer {
  const parts = partsOf(bytes);
  requireReadableSize(sum(parts.map(({ size }) => size)));
  const contents = parts.map(({ path, unpack }) => [path, unpack() ?? refuseAsBroken()] as const);
  for (const [, content] of contents) requireReadableExtent(content);
  return Buffer.from(zipSync(Object.fromEntries(contents), { level: 0 }).buffer);
}

/** The rows of each sheet, spelled as a CSV file would have them. Fractions are cut to cents unless `isExact`. */
export async function sheetsOf(bytes: Uint8Array, { isExact = false } = {}): Promise<Rows[]> {
  const kind = workbookKindOf(bytes);
  if (kind && kind !== "xlsx") refuse(kind, refusals[kind]);
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(uncompressed(bytes)).catch(refuseAsBroken);
  return sheets.map(({ sheet, data }) =>
    Object.assign(
      function* () {
        for (const [index, cells] of data.entries()) {
          yield { line: index + 1, cells: cells.map((cell) => textOf(cell, isExact)) };
          if ((index + 1) % 1000 === 0 || index + 1 === data.length) yield (index + 1) / data.length;
        }
      },
      { sheetName: sheet },
    ),
  );
}

function textOf(cell: unknown, isExact: boolean): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell !== "number" || Number.isInteger(cell)) return String(cell ?? "");
  // Three decimals could be taken for thousands.
  return isExact ? cell.toFixed(6).replace(/0{4}$|0{2}$/, "") : cell.toFixed(2);
}
