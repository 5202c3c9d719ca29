import { createRequire } from "node:module";
import { dirname } from "node:path";
import type { Sharp } from "sharp";
import { createWorker, OEM, PSM } from "tesseract.js";
import type { Piece } from "../lay-out";

export interface Word extends Piece {
  /** Tesseract's own, up to 100. */
  confidence: number;
}

/** The words of each line of an upright picture. */
export type Recognise = (picture: Sharp) => Promise<Word[][]>;

/** Tesseract runs in a thread of its own for as long as `work` does. */
export async function withEngine<Result>(work: (recognise: Recognise) => Promise<Result>): Promise<Result> {
  const german = createRequire(import.meta.url).resolve(
    "@tesseract.js-data/deu/4.0.0_best_int/deu.traineddata.gz",
  );
  const worker = await createWorker("deu", OEM.LSTM_ONLY, {
    // Without these two, it would download its data and keep a copy in the working directory.
    langPath: dirname(german),
    cacheMethod: "none",
    // A failed call rejects. Without a handler it would also be thrown where nothing can catch it.
    errorHandler: () => {},
  });
  try {
    // As one block, an amount stays on the line of its label.
    await worker.setParameters({
      tessedit_pageseg_mode: PSM.SINGLE_BLOCK,
      tessedit_do_invert: "0",
      user_defined_dpi: "300",
      debug_file: "/dev/null",
    });
    return await work(async (picture) => {
      const png = await picture.toColourspace("b-w").png({ compressionLevel: 1 }).toBuffer();
      const { data } = await worker.recognize(png, {}, { text: false, blocks: true });
      return (data.blocks ?? [])
        .flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines))
        .map(({ words, bbox }) =>
          words.map(({ text, confidence, bbox: { x0, x1 } }, index) => ({
            text,
            confidence,
            // Its boxes may touch, though they are of separate words.
            left: Math.max(x0, (words[index - 1]?.bbox.x1 ?? 0) + (bbox.y1 - bbox.y0) * 0.2),
            right: x1,
            height: bbox.y1 - bbox.y0,
          })),
        );
    });
  } finally {
    await worker.terminate();
  }
}
