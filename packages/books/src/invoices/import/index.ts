export { invoiceImportLimits, sampleInvoiceCsv } from "./list/columns";
export { type InvoiceImportPreview, previewInvoiceImport } from "./preview";
export {
  changeSources,
  downloadSource,
  fieldsOfRow,
  type SourceChange,
  sourceChange,
  sourceRow,
} from "./sources";
