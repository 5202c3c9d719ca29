import { cleanJson } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import { contentTypeOf } from "./receipt-file";
import { examineDocument, type OnProgress } from "./receipts";
import { buyerIn, type Issuer } from "./receipts/text/buyer";

export interface IssuedFile {
  reading: ReadDocument;
  contentType: string;
}

/** An invoice that the company wrote itself, so the party to look for is the buyer. */
export async function readIssuedFile(
  { bytes, issuer }: { bytes: Uint8Array; issuer: Issuer },
  onProgress: OnProgress,
): Promise<IssuedFile> {
  const { reading, text } = await examineDocument(bytes, onProgress);
  const buyer = reading.buyer ?? (text ? buyerIn(text, issuer) : undefined);
  return { reading: cleanJson({ ...reading, buyer }), contentType: await contentTypeOf(bytes) };
}
