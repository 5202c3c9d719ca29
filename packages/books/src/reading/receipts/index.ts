import { refuse } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import { looksLikeEInvoice, readEInvoice } from "../e-invoices";
import type { ExaminedDocument, OnProgress } from "./examined";
import { embeddedInvoice, openPdf } from "./pdf";

export { looksLikeEInvoice } from "../e-invoices";
export type { ExaminedDocument, OnProgress } from "./examined";

export async function readDocument(bytes: Uint8Array, onProgress?: OnProgress): Promise<ReadDocument> {
  return (await examineDocument(bytes, onProgress)).reading;
}

/** `readDocument` for the upload job, which hands the result to `resolveDoubt`. */
export async function examineDocument(
  bytes: Uint8Array,
  _onProgress?: OnProgress,
): Promise<ExaminedDocument> {
  if (looksLikeEInvoice(bytes)) return { reading: readEInvoice(bytes) };
  const pdf = await openPdf(bytes);
  try {
    const reading = await embeddedInvoice(pdf);
    return reading
      ? { reading }
      : refuse("notAnEInvoice", {
          de: "Das PDF enthält keine E-Rechnung.",
          en: "The PDF holds no e-invoice.",
        });
  } finally {
    await pdf.destroy();
  }
}
