export {
  type InvoiceFilter,
  type ListView,
  listViews,
  longestSearch,
  readFilter as readInvoiceFilter,
} from "./filter";
export { listPath } from "./list";
export { type Mark, standingOf } from "./marks";
export { daysOverdue, type InvoiceList, type ListedInvoice, readInvoices } from "./read-invoices";
export type { ListTotals } from "./totals";
