import type { Sharp } from "sharp";
import { openImage } from "./receipts/image";
import { openPdf, renderPage } from "./receipts/pdf";

export interface Pictures {
  /** JPEGs of the first pages. */
  pictures: Uint8Array[];
  pageCount: number;
}

const mostPages = 5;
/** Enough for small print on A4. A till receipt is narrow and long. */
const box = { width: 1400, height: 4200 };
const pagePixels = box.width ** 2 * Math.SQRT2;

/** What a page shows in place of the original, which not every browser can show and none should run. */
export async function picturesOf(bytes: Uint8Array, contentType: string): Promise<Pictures> {
  if (contentType !== "application/pdf") {
    const pages = await openImage(bytes);
    const pictures = await Promise.all(pages.slice(0, mostPages).map((page) => asJpeg(page())));
    return { pictures, pageCount: pages.length };
  }
  const pdf = await openPdf(bytes);
  try {
    const pictures: Uint8Array[] = [];
    for (let page = 1; page <= Math.min(pdf.numPages, mostPages); page++)
      pictures.push(await asJpeg(await renderPage(pdf, page, pagePixels)));
    return { pictures, pageCount: pdf.numPages };
  } finally {
    await pdf.destroy();
  }
}

function asJpeg(image: Sharp): Promise<Uint8Array> {
  return image
    .resize({ ...box, fit: "inside", withoutEnlargement: true })
    .jpeg({ quality: 75 })
    .toBuffer();
}
