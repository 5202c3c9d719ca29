import { refuse } from "@prokura/core/pure";
import { fileTypeFromBuffer } from "file-type";

/** Which reader a file is for. Whether it is what it seems is for that reader to say. */
export type FileKind = "archive" | "statement" | "document";

const byExtension: Record<string, FileKind> = {
  zip: "archive",
  xlsx: "statement",
  // An old workbook or one with a password, which the statement reader names as such.
  cfb: "statement",
  pdf: "document",
};

/** By its bytes alone, since names lie. */
export async function kindOf(bytes: Uint8Array): Promise<FileKind> {
  if (bytes.length === 0) refuse("emptyFile", { de: "Die Datei ist leer.", en: "The file is empty." });
  // The marks below are ASCII, which UTF-16 only pads.
  const start = Buffer.from(bytes.subarray(0, 8192)).toString("latin1").replaceAll("\0", "");
  const isUtf16 = /^(?:\xff\xfe|\xfe\xff)/.test(start);
  const type = isUtf16 ? undefined : await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (type?.mime.startsWith("image/") && !isText(bytes)) return "document";
  const kind = byExtension[type?.ext ?? ""];
  if (kind) return kind;
  if (start.startsWith("PK\x03\x04") && !type) return "archive";
  if (start.slice(0, 1024).includes("%PDF-")) return "document";
  if (/^[^<\w]*</.test(start)) return /BkToCstmr|camt\.\d{3}|<OFX/.test(start) ? "statement" : "document";
  if (isUtf16 || isText(bytes)) return "statement";
  const named = type ? ` (${type.ext.toUpperCase()})` : "";
  refuse("unknownFile", {
    de: `Dateien dieser Art${named} kann Prokura nicht lesen. Belege gehen als PDF, Foto oder E-Rechnung (XML), Kontoauszüge als camt, MT940, CSV oder XLSX, beides auch als ZIP.`,
    en: `Prokura cannot read files of this kind${named}. Receipts can be a PDF, a photo or an e-invoice (XML), statements camt, MT940, CSV or XLSX, and either may be zipped.`,
  });
}

/** A table whose first heading begins with "BM" or "GIF" has the signature of a picture. */
function isText(bytes: Uint8Array): boolean {
  return !bytes.subarray(0, 8192).includes(0);
}
