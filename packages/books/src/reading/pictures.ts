import sharp, { type Sharp } from "sharp";
import { renderPageAsImage } from "unpdf";
import { openPdf } from "./receipts/pdf";

export interface Pictures {
  /** JPEGs of the first pages. */
  pictures: Uint8Array[];
  pageCount: number;
}

const mostPages = 5;
/** Enough for small print on A4. A till receipt is narrow and long. */
const box = { width: 1400, height: 4200 };

/** What a page shows in place of the original, which not every browser can show and none should run. */
export async function picturesOf(bytes: Uint8Array, contentType: string): Promise<Pictures> {
  if (contentType !== "application/pdf") return { pictures: [await asJpeg(sharp(bytes))], pageCount: 1 };
  const pdf = await openPdf(bytes);
  try {
    const pictures: Uint8Array[] = [];
    for (let page = 1; page <= Math.min(pdf.numPages, mostPages); page++) {
      const canvasImport = () => import("@napi-rs/canvas");
      pictures.push(
        await asJpeg(sharp(await renderPageAsImage(pdf, page, { canvasImport, width: box.width }))),
      );
    }
    return { pictures, pageCount: pdf.numPages };
  } finally {
    await pdf.destroy();
  }
}

function asJpeg(image: Sharp): Promise<Uint8Array> {
  return image
    .autoOrient()
    .resize({ ...box, fit: "inside", withoutEnlargement: true })
    .flatten({ background: "#ffffff" })
    .jpeg({ quality: 75 })
    .toBuffer();
}
