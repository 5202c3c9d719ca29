export { invoiceImportLimits, sampleInvoiceCsv } from "./list/columns";
export {
  fieldsOfRow,
  type InvoiceImportPreview,
  previewInvoiceImport,
  type ShownRow as InvoiceImportRow,
} from "./preview";
export { changeSources, downloadSource, sourceChange } from "./sources";
