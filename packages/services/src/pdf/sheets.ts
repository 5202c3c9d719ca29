import { buffer } from "node:stream/consumers";
import type { Text } from "@prokura/core";
import PDFDocument from "pdfkit";
import type { PdfDocument } from "./document";
import { Pen } from "./pen";

export function pageLabel(number: number, count: number): Text {
  return { de: `Seite ${number} von ${count}`, en: `Page ${number} of ${count}` };
}

/** Opens an A4 file, lets `draw` add its pages, and closes it. */
export async function onSheets(
  { title, language, createdAt }: Pick<PdfDocument, "title" | "language" | "createdAt">,
  draw: (pen: Pen) => void,
): Promise<Uint8Array> {
  const pdf = new PDFDocument({
    size: "A4",
    autoFirstPage: false,
    font: "", // Or pdfkit loads Helvetica, which we never use.
    pdfVersion: "1.7",
    lang: language,
    displayTitle: true,
    info: { Title: title, Creator: "Prokura", CreationDate: createdAt },
  });
  draw(new Pen(pdf));
  pdf.end();
  return new Uint8Array(await buffer(pdf));
}
