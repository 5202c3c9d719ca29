import { fileTypeFromBuffer } from "file-type";
import { type Pictures, picturesOf } from "./pictures";
import { type ExaminedDocument, examineDocument, looksLikeEInvoice, type OnProgress } from "./receipts";
import { refuseIfPrintedStatement } from "./statement-pdf";

export interface ReceiptFile extends ExaminedDocument, Pictures {
  contentType: string;
}

interface Input {
  bytes: Uint8Array;
  /** A person has named it as a transaction's receipt, which a statement is for the bank's fees. */
  mayBeStatement: boolean;
}

/** All that is needed to keep a file as a receipt. */
export async function readReceiptFile(
  { bytes, mayBeStatement }: Input,
  onProgress: OnProgress,
): Promise<ReceiptFile> {
  const examined = await examineDocument(bytes, (done) => onProgress(done * 0.9));
  if (!mayBeStatement) refuseIfPrintedStatement(examined);
  const contentType = await contentTypeOf(bytes);
  if (contentType === "application/xml") return { ...examined, contentType, pictures: [], pageCount: 0 };
  return { ...examined, contentType, ...(await picturesOf(bytes, contentType)) };
}

/** Of a document that could be read. */
export async function contentTypeOf(bytes: Uint8Array): Promise<string> {
  if (looksLikeEInvoice(bytes)) return "application/xml";
  const { mime = "" } = (await fileTypeFromBuffer(bytes)) ?? {};
  return mime.startsWith("image/") ? mime : "application/pdf";
}
