import type { ReadDocument, ReadField } from "@prokura/db";

/** A reading, and what `resolveDoubt` would show the model. Plain data, so that it can leave a worker thread. */
export interface ExaminedDocument {
  reading: ReadDocument;
  /** The text layer, or what OCR made out. */
  text?: string;
  /** Scaled-down pages of a scan or a photo, only while doubt remains. */
  jpegs?: Uint8Array[];
}

/** A share between 0 and 1. */
export type OnProgress = (done: number) => void;

const essentials: readonly ReadField[] = ["merchant", "issuedOn", "gross", "rates"];

/** What is worth a second look. An e-invoice says what it says. */
export function doubtsIn({ readBy, unsure }: ReadDocument): ReadField[] {
  return readBy === "xml" ? [] : essentials.filter((field) => unsure.includes(field));
}
