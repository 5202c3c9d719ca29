import { isRefusal } from "@prokura/core/pure";
import type { Sharp } from "sharp";
import { openImage, refuseImage } from "./receipts/image";
import { openPdf, renderPage } from "./receipts/pdf";

export interface Pictures {
  /** JPEGs of the first pages. */
  pictures: Uint8Array[];
  pageCount: number;
}

const mostPages = 5;
/** A4 at 170 dpi, which is enough for small print. */
const pixelsOfPage = 2.8e6;
/** A till receipt is narrow and long. */
const box = { width: 1600, height: 4800 };

/** What a page shows in place of the original, which not every browser can show and none should run. */
export async function picturesOf(bytes: Uint8Array, contentType: string): Promise<Pictures> {
  if (contentType !== "application/pdf") {
    const pages = await openImage(bytes);
    return drawn(pages.length, async (index) => pages[index]?.() ?? refuseImage());
  }
  const pdf = await openPdf(bytes);
  return drawn(pdf.numPages, (index) => renderPage(pdf, index + 1, pixelsOfPage)).finally(() =>
    pdf.destroy(),
  );
}

async function drawn(pageCount: number, pageAt: (index: number) => Promise<Sharp>): Promise<Pictures> {
  const pictures: Uint8Array[] = [];
  try {
    while (pictures.length < Math.min(pageCount, mostPages)) {
      const page = (await pageAt(pictures.length)).resize({
        ...box,
        fit: "inside",
        withoutEnlargement: true,
      });
      pictures.push(await page.jpeg({ quality: 75 }).toBuffer().catch(refuseImage));
    }
  } catch (error) {
    // The document has been read, and is kept even if one of its pages cannot be drawn.
    if (!isRefusal(error)) throw error;
  }
  return { pictures, pageCount };
}
