import { refuse } from "@prokura/core/pure";
import { fileTypeFromBuffer } from "file-type";
import type heic from "heic-decode";
import sharp, { type Sharp } from "sharp";
import { documentLimits } from "./limits";

const readable = ["jpg", "png", "apng", "webp", "heic", "avif", "tif", "gif"];
const mostPixels = documentLimits.megapixels * 1e6;

/** Each page of a picture file, upright by its EXIF data and on white. Only a TIFF has more than one. */
export async function openImage(bytes: Uint8Array): Promise<(() => Sharp)[]> {
  const { ext = "" } = (await fileTypeFromBuffer(bytes).catch(refuseImage)) ?? {};
  if (!readable.includes(ext)) refuseFormat(ext);
  if (ext === "heic") return [await openHeic(bytes)];
  const header = sharp(bytes, { limitInputPixels: false });
  const { width, height, pages = 1 } = await header.metadata().catch(refuseImage);
  refuseIfHuge(width, height);
  // Cameras write files that draw warnings. One that is cut off is refused.
  const options = { failOn: "truncated", autoOrient: true, limitInputPixels: mostPixels } as const;
  return Array.from(
    { length: ext === "tif" ? Math.min(pages, documentLimits.pages) : 1 },
    (_, page) => () => sharp(bytes, { ...options, page }).flatten({ background: "#ffffff" }),
  );
}

/** The published types lack the size, which is known before decoding, and `dispose`. */
type HeicImages = (Awaited<ReturnType<typeof heic.all>>[number] & { width: number; height: number })[] & {
  dispose(): void;
};

/** What iPhones take. The build of sharp has no decoder for it. */
async function openHeic(buffer: Uint8Array): Promise<() => Sharp> {
  const { default: decoder } = await import("heic-decode");
  const images = (await decoder.all({ buffer }).catch(refuseImage)) as HeicImages;
  try {
    const first = images[0] ?? refuseImage();
    refuseIfHuge(first.width, first.height);
    const { data, width, height } = await first.decode().catch(refuseImage);
    return () => sharp(data, { raw: { width, height, channels: 4 } }).flatten({ background: "#ffffff" });
  } finally {
    images.dispose();
  }
}

function refuseIfHuge(width: number, height: number): void {
  if (width * height <= mostPixels) return;
  const [size, most] = [Math.ceil((width * height) / 1e6), documentLimits.megapixels];
  refuse("tooManyPixels", {
    de: `Das Bild hat ${size} Megapixel, Prokura liest bis zu ${most}. Verkleinern Sie es, oder fotografieren Sie mit normaler Auflösung.`,
    en: `The picture has ${size} megapixels, and Prokura reads up to ${most}. Scale it down, or take it at normal resolution.`,
  });
}

/** For whatever a decoder throws. */
export function refuseImage(): never {
  refuse("brokenImage", {
    de: "Das Bild ist beschädigt oder unvollständig. Speichern oder fotografieren Sie es erneut.",
    en: "The picture is damaged or incomplete. Save it or take it again.",
  });
}

function refuseFormat(extension: string): never {
  const named = extension && ` (${extension.toUpperCase()})`;
  refuse("unknownDocument", {
    de: `Dieses Format${named} kann Prokura nicht als Beleg lesen. Es liest PDF, E-Rechnungen (XML) und Bilder als JPEG, PNG, WebP, HEIC oder TIFF.`,
    en: `Prokura cannot read this format${named} as a receipt. It reads PDF, e-invoices (XML) and pictures in JPEG, PNG, WebP, HEIC or TIFF.`,
  });
}
