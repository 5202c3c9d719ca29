export { fileNameOf, safeFileName } from "./file-name";
export { formatGaps } from "./formats";
export {
  type KeptFile,
  keepFile,
  logoOf,
  type NamedFile,
  type PreparedFile,
  prepareFile,
  storedFile,
} from "./invoice-file";
export { invoiceDocumentUrl, offerDocumentUrl } from "./links";
export { noOriginal, originalOf } from "./original";
export { type PlainLetter, paymentBlock, renderPaper, renderPlainLetter } from "./render-paper";
export { invoiceFile, queueInvoiceFile, storeInvoiceFile } from "./store-file-job";
