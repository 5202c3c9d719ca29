import type { PdfDocument, PdfLetter } from "./document";

export type { PdfBlock, PdfColumn, PdfDocument, PdfLetter } from "./document";
export { fitLogo, logoLimits, requireLogoSize } from "./logo";

// pdfkit and the fonts are loaded by the first document, so that a start does not wait for them.

/** The same document always gives the same bytes. */
export async function renderPdf(document: PdfDocument): Promise<Uint8Array> {
  return (await import("./render-pdf")).renderPdf(document);
}

/** Each character that a PDF would not show, with what it prints in its place. */
export async function unprintableIn(text: string): Promise<{ character: string; printed: string }[]> {
  // The font has all of Latin-1, so most texts need not load it.
  const unusual = new Set(text.normalize().match(/[^\t\n\r -~\u00a0-ÿ€–„“”]/gu));
  if (unusual.size === 0) return [];
  const { printable } = await import("./fonts");
  return [...unusual]
    .map((character) => ({ character, printed: printable(character) }))
    .filter(({ printed }) => printed.startsWith("[U+"));
}

export async function renderLetter(letter: PdfLetter): Promise<Uint8Array> {
  return (await import("./render-letter")).renderLetter(letter);
}
