export {
  type InvoiceFilter,
  type ListView,
  listViews,
  longestSearch,
  readFilter as readInvoiceFilter,
} from "./filter";
export { listPath } from "./list";
export type { Mark } from "./marks";
export { type InvoiceList, type ListedInvoice, readInvoices } from "./read-invoices";
export type { ListTotals } from "./totals";
