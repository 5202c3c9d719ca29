export { bookkeepers, isTrading } from "./audience";
export * from "./clients";
export { storeInvoiceFile } from "./documents/store-file-job";
export { type NextNumber, nextNumberOf } from "./invoices/issuing/numbers";
export { openOn, type Statement, type StatementLine, statementOf } from "./invoices/payments/statement";
export { invoicesRoom } from "./invoices/room";
export * from "./offers";
export { type Sending, sendingsOf } from "./sending/sendings";
