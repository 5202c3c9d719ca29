import type { Sharp } from "sharp";
import { doubtsIn, type ExaminedDocument, type OnProgress } from "../examined";
import { layOut } from "../lay-out";
import { readText } from "../text/read-text";
import { type Recognise, type Word, withEngine } from "./engine";
import { asSharp, inkOf, type Raster } from "./ink";
import { findLetters } from "./letters";
import { legibility, reconcile } from "./reconcile";
import { straighten } from "./straighten";

interface Page {
  ink: Raster;
  letterSize: number;
  isUpsideDown: boolean;
}

/** The height of a letter in pixels, and how much wider it is made. The narrow type of a till reads better so. */
const looks = { first: { size: 22, stretch: 1.3 }, second: { size: 28, stretch: 1 } };
type Look = typeof looks.first;

const mostPixels = 12e6;
/** Each look takes seconds a page. */
const mostPagesForSecondLook = 3;
const mostPicturesForModel = 3;

/** Reads pictures of pages, and looks a second time in another way if that leaves doubt. */
export function readScan(
  pictures: (() => Sharp | Promise<Sharp>)[],
  onProgress: OnProgress,
): Promise<ExaminedDocument> {
  return withEngine(async (recognise) => {
    const [pages, first, second]: [Page[], Word[][][], Word[][][]] = [[], [], []];
    const jpegs: Uint8Array[] = [];
    for (const [index, open] of pictures.entries()) {
      const picture = await open();
      const letters = findLetters(await inkOf(picture.clone()));
      if (index < mostPicturesForModel - 1 || index === pictures.length - 1)
        jpegs.push(await forModel(picture));
      if (letters) {
        const [page, lines] = await readEitherWayUp(
          { ink: straighten(letters), letterSize: letters.size, isUpsideDown: false },
          recognise,
        );
        pages.push(page);
        first.push(lines);
      }
      onProgress((0.6 * (index + 1)) / pictures.length);
    }
    const text = first.map(layOut).join("\n");
    let reading = readText(text, legibility(first));
    if (reading.unsure.length > 0 && pages.length <= mostPagesForSecondLook) {
      for (const page of pages) second.push(await recognise(shown(page, looks.second)));
      const isLegible = legibility(first, second);
      reading = reconcile(readText(text, isLegible), readText(second.map(layOut).join("\n"), isLegible));
    }
    return { reading, text, jpegs: doubtsIn(reading).length > 0 ? jpegs : undefined };
  });
}

async function readEitherWayUp(page: Page, recognise: Recognise): Promise<[Page, Word[][]]> {
  const lines = await recognise(shown(page, looks.first));
  if (clearShare(lines) > 0.4) return [page, lines];
  const turned = { ...page, isUpsideDown: true };
  const turnedLines = await recognise(shown(turned, looks.first));
  return clearShare(turnedLines) > clearShare(lines) ? [turned, turnedLines] : [page, lines];
}

/** Of the longer words. A short one, or a figure, may read as another when it is upside down. */
function clearShare(lines: Word[][]): number {
  const words = lines.flat().filter(({ text }) => /\p{L}{3}/u.test(text));
  return words.filter(({ confidence }) => confidence > 75).length / (words.length + 1);
}

function shown({ ink, letterSize, isUpsideDown }: Page, { size, stretch }: Look): Sharp {
  const scale = Math.min(size / letterSize, Math.sqrt(mostPixels / (ink.width * ink.height * stretch)));
  return asSharp(ink)
    .resize(Math.ceil(ink.width * scale * stretch), Math.ceil(ink.height * scale), { fit: "fill" })
    .rotate(isUpsideDown ? 180 : 0)
    .negate();
}

/** The API scales down whatever has a longer side. */
function forModel(picture: Sharp): Promise<Uint8Array> {
  return picture.resize(1568, 1568, { fit: "inside", withoutEnlargement: true }).jpeg().toBuffer();
}
