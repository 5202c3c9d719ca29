export type { ReadDocument, Receipt } from "@prokura/db";
export { layoutOfEInvoice, type Stated } from "./e-invoice-layout";
export { findReceipt, receiptLine, receiptNumber } from "./find";
export { formValuesOf as receiptFormValues, pathsOf as receiptPathsOf, receiptForm } from "./form";
export { linksOfReceipt, type ReceiptLinks } from "./links";
export { type ListedReceipt, nextToCheck, pageOfReceipts } from "./list";
export { readOriginal, readPicture } from "./original";
export { receiptsRoom } from "./room";
export { twinsOf } from "./twins";
export {
  fieldWords as receiptFieldWords,
  readByWords,
  receiptViews,
  receiptWords,
  standingOf as standingOfReceipt,
  vatAt,
} from "./words";
