import { readEInvoice } from "../e-invoices";
import type { ExaminedDocument, OnProgress } from "./examined";
import { openImage } from "./image";
import { documentLimits } from "./limits";
import { workingPixels } from "./ocr/ink";
import { readScan } from "./ocr/read-scan";
import { embeddedInvoice, openPdf, type Pdf, renderPage } from "./pdf";
import { textOfPage } from "./pdf-text";
import { readText } from "./text/read-text";

export { looksLikeEInvoice } from "../e-invoices";
export type { ExaminedDocument, OnProgress } from "./examined";

const markup = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*</;

/** By the most exact means that the file allows: its XML, its own text, or OCR. */
export async function examineDocument(
  bytes: Uint8Array,
  onProgress: OnProgress = () => {},
): Promise<ExaminedDocument> {
  const start = Buffer.from(bytes.subarray(0, 1024)).toString("latin1").replaceAll("\0", "");
  const isPdf = start.includes("%PDF-");
  if (!isPdf && markup.test(start)) return { reading: readEInvoice(bytes) };
  if (!isPdf) return readScan(worthScanning(await openImage(bytes)), onProgress);
  const pdf = await openPdf(bytes);
  try {
    return await examinePdf(pdf, onProgress);
  } finally {
    await pdf.destroy();
  }
}

async function examinePdf(pdf: Pdf, onProgress: OnProgress): Promise<ExaminedDocument> {
  const embedded = await embeddedInvoice(pdf);
  if (embedded) return { reading: embedded };
  const numbers = Array.from({ length: pdf.numPages }, (_, index) => index + 1);
  const pages: string[] = [];
  for (const number of numbers) pages.push(await textOfPage(pdf, number));
  const text = pages.join("\n");
  const own = { reading: readText(text), text };
  if (own.reading.gross !== undefined) return own;

  // A scan may have some text too, such as a stamp, and a font may give no letters for its signs.
  const pictures = worthScanning(numbers).map((number) => () => renderPage(pdf, number, workingPixels));
  const scanned = await readScan(pictures, onProgress);
  return scanned.reading.gross === undefined && own.reading.issuedOn ? own : scanned;
}

function worthScanning<Page>(pages: Page[]): Page[] {
  const { first, last } = documentLimits.scannedPages;
  return pages.filter((_, index) => index < first || index >= pages.length - last);
}
