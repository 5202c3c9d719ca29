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
  if (looksLikeEInvoice(bytes))
    return { ...examined, contentType: "application/xml", pictures: [], pageCount: 0 };
  const { mime = "" } = (await fileTypeFromBuffer(bytes)) ?? {};
  const contentType = mime.startsWith("image/") ? mime : "application/pdf";
  return { ...examined, contentType, ...(await picturesOf(bytes, contentType)) };
}
