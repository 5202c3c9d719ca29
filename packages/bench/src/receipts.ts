import { type DocumentJson, readToJson } from "@prokura/books/reading";
import {
  asPhoto,
  asScan,
  asTextPdf,
  type SampleDocument,
  sampleDocument,
  sampleKinds,
} from "@prokura/books/reading/samples";
import { type Figure, figure } from "./figures";

interface Medium {
  print(document: SampleDocument, seed: number): Uint8Array | Promise<Uint8Array>;
  /** Of each kind of document. */
  copies: number;
}

const media: Record<string, Medium> = {
  "text PDF": { print: asTextPdf, copies: 10 },
  scan: { print: asScan, copies: 1 },
  photo: { print: asPhoto, copies: 2 },
};
/** Past those that the tests use. */
const firstSeed = 1000;

type Verdict = "right and sure" | "unsure" | "wrong but sure";

/** On vendor, date, total, currency and VAT. */
function verdicts(read: DocumentJson, { truth }: SampleDocument): Verdict[] {
  const taxes = read.vat.map(({ taxCents }) => taxCents).filter(Boolean);
  const isRight = {
    merchant: read.merchant?.includes(truth.merchant),
    issuedOn: read.date === truth.issuedOn,
    gross: read.grossCents === truth.gross,
    currency: read.currency === truth.currency,
    rates: taxes.join() === truth.taxes.join(),
  };
  return Object.entries(isRight).map(([field, right]) => {
    if (read.unsure.some((unsure) => unsure === field)) return "unsure";
    return right ? "right and sure" : "wrong but sure";
  });
}

/** Generated, model-labelled documents. They are cleaner than real ones, so this shows regressions more than quality. */
export async function* receiptFigures(): AsyncIterable<Figure> {
  for (const [name, { print, copies }] of Object.entries(media)) {
    const [times, all]: [number[], Verdict[]] = [[], []];
    const kinds = Array.from({ length: copies }, () => sampleKinds).flat();
    for (const [index, kind] of kinds.entries()) {
      const document = sampleDocument(kind, firstSeed + index);
      const bytes = await print(document, firstSeed + index);
      const began = performance.now();
      const read = (await readToJson(bytes)) as DocumentJson;
      times.push(performance.now() - began);
      all.push(...verdicts(read, document));
    }
    const share = (verdict: Verdict): number =>
      (100 * all.filter((one) => one === verdict).length) / all.length;
    const median = times.sort((one, other) => one - other)[times.length >> 1] ?? Number.NaN;
    yield figure(`receipts: reading a ${name}, median of ${times.length}`, "ms", median);
    yield figure(`receipts: ${name}, fields right and sure`, "%", share("right and sure"));
    yield figure(`receipts: ${name}, fields unsure`, "%", share("unsure"));
    yield figure(`receipts: ${name}, fields wrong but sure`, "%", share("wrong but sure"), { target: 2 });
  }
}
