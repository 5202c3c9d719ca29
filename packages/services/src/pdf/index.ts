import type { PdfDocument, PdfLetter } from "./document";

export type { PdfBlock, PdfColumn, PdfDocument, PdfLetter } from "./document";
export { fitLogo, logoLimits, requireLogoSize } from "./logo";

// pdfkit and the fonts are loaded by the first document, so that a start does not wait for them.

/** The same document always gives the same bytes. */
export async function renderPdf(document: PdfDocument): Promise<Uint8Array> {
  return (await import("./render-pdf")).renderPdf(document);
}

export async function renderLetter(letter: PdfLetter): Promise<Uint8Array> {
  return (await import("./render-letter")).renderLetter(letter);
}
