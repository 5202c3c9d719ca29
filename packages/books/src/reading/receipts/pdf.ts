import { isRefusal, refuse } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import sharp, { type Sharp } from "sharp";
import { createIsomorphicCanvasFactory, getDocumentProxy } from "unpdf";
import { looksLikeEInvoice, readEInvoice } from "../e-invoices";
import { createCanvas } from "./canvas";
import { documentLimits } from "./limits";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** One that only forbids printing or copying opens without its password. */
export async function openPdf(bytes: Uint8Array): Promise<Pdf> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    maxImageSize: documentLimits.megapixels * 1e6,
    // There is no browser to load fonts into, so letters are drawn as outlines.
    disableFontFace: true,
    useSystemFonts: false,
    CanvasFactory: await createIsomorphicCanvasFactory(() => import("@napi-rs/canvas")),
  }).catch(refusePdf);
  const [pages, most] = [pdf.numPages, documentLimits.pages];
  if (pages <= most) return pdf;
  await pdf.destroy();
  refuse("tooManyPages", {
    de: `Das PDF hat ${pages} Seiten, Prokura liest bis zu ${most}. Teilen Sie es in einzelne Belege auf.`,
    en: `The PDF has ${pages} pages, and Prokura reads up to ${most}. Split it into single receipts.`,
  });
}

/** For whatever the PDF library throws. */
export function refusePdf(error: Error): never {
  if (error.name === "PasswordException")
    refuse("encryptedPdf", {
      de: "Das PDF ist mit einem Passwort verschlüsselt. Öffnen Sie es, speichern Sie es ohne Passwort, und laden Sie diese Datei hoch.",
      en: "The PDF is encrypted with a password. Open it, save it without the password, and upload that file.",
    });
  refuse("brokenPdf", {
    de: "Das PDF ist beschädigt oder unvollständig. Laden Sie es erneut herunter, oder bitten Sie den Absender darum.",
    en: "The PDF is damaged or incomplete. Download it again, or ask the sender for it.",
  });
}

interface Attachment {
  filename: string;
  content?: Uint8Array;
}

const standardName = /^(?:factur-x|zugferd-invoice|xrechnung)\.xml$/i;

/** Under any name, though the standard's goes first. Where the XML is broken, the pages are still there to read. */
export async function embeddedInvoice(pdf: Pdf): Promise<ReadDocument | undefined> {
  const attachments = Object.values<Attachment>((await pdf.getAttachments().catch(refusePdf)) ?? {});
  const invoices = attachments.filter(({ content }) => content && looksLikeEInvoice(content));
  const { content } = invoices.find(({ filename }) => standardName.test(filename)) ?? invoices[0] ?? {};
  try {
    return content && readEInvoice(content);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return undefined;
  }
}

/** A page of any size and shape as a picture of about that many pixels. */
export async function renderPage(pdf: Pdf, number: number, pixels: number): Promise<Sharp> {
  const page = await pdf.getPage(number).catch(refusePdf);
  const size = page.getViewport({ scale: 1 });
  const longestSide = 16_000;
  const scale = Math.min(
    Math.sqrt(pixels / (size.width * size.height)),
    longestSide / Math.max(size.width, size.height),
  );
  const viewport = page.getViewport({ scale });
  const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
  const canvas = createCanvas(width, height);
  await page.render({ canvas: canvas as never, viewport }).promise.catch(refusePdf);
  page.cleanup();
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  return sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha();
}
