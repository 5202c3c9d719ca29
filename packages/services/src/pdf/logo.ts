import { refuse } from "@prokura/core";
import type { StoredFile } from "../files";

export const logoLimits = { megabytes: 5, megapixels: 25 };

/** The 60 by 22 mm that a logo is printed in, at 380 dots an inch. */
const box = { width: 900, height: 330 };

const signatures = { png: "89504e470d0a1a0a", jpeg: "ffd8ff" };

export function requireLogoSize(length: number): void {
  const { megabytes } = logoLimits;
  if (length <= megabytes * 2 ** 20) return;
  refuse("tooLarge", {
    de: `Das Logo ist größer als ${megabytes} MB. Speichern Sie es kleiner; ${box.width} Pixel Breite genügen.`,
    en: `The logo is larger than ${megabytes} MB. Save it smaller; a width of ${box.width} pixels is enough.`,
  });
}

function formatOf(bytes: Uint8Array): keyof typeof signatures {
  const start = Buffer.from(bytes.subarray(0, 8)).toString("hex");
  return (
    (["png", "jpeg"] as const).find((format) => start.startsWith(signatures[format])) ??
    refuse("notAnImage", {
      de: "Diese Datei ist weder ein PNG noch ein JPEG. Exportieren Sie das Logo in einem dieser Formate.",
      en: "This file is neither a PNG nor a JPEG. Export the logo in one of those formats.",
    })
  );
}

function refuseAsDamaged(): never {
  refuse("damagedImage", {
    de: "Das Bild ist beschädigt oder unvollständig. Speichern Sie es neu und laden Sie es noch einmal hoch.",
    en: "The image is damaged or incomplete. Save it afresh and upload it again.",
  });
}

/**
 * Redraws an upload in 8-bit sRGB, upright, on white and without its metadata. PDF/A would refuse CMYK beside our
 * colour profile, and pdfkit copies most images unread, so a damaged one would only show in the client's viewer.
 */
export async function fitLogo(bytes: Uint8Array): Promise<StoredFile> {
  requireLogoSize(bytes.length);
  const format = formatOf(bytes);
  const { default: sharp } = await import("sharp");
  const image = sharp(bytes, { limitInputPixels: false, failOn: "error" });
  const { width, height } = await image.metadata().catch(refuseAsDamaged);
  const { megapixels } = logoLimits;
  if (width * height > megapixels * 1e6) {
    refuse("tooManyPixels", {
      de: `Das Bild hat ${width} × ${height} Pixel, mehr als ${megapixels} Megapixel. Speichern Sie es kleiner; ${box.width} Pixel Breite genügen.`,
      en: `The image has ${width} × ${height} pixels, more than ${megapixels} megapixels. Save it smaller; a width of ${box.width} pixels is enough.`,
    });
  }
  const fitted = image
    .autoOrient()
    .resize({ ...box, fit: "inside", withoutEnlargement: true })
    .flatten({ background: "#ffffff" })
    .toColourspace("srgb");
  const encoded = format === "png" ? fitted.png({ compressionLevel: 9 }) : fitted.jpeg({ quality: 92 });
  return { contentType: `image/${format}`, bytes: await encoded.toBuffer().catch(refuseAsDamaged) };
}
