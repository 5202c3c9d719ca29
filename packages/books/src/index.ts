export { bookkeepers, isTrading } from "./audience";
export { clientChoice, findClient } from "./clients/find";
export { clientForm } from "./clients/form";
export { clientsRoom } from "./clients/room";
export { searchClients } from "./clients/search/search-clients";
export { type NextNumber, nextNumberOf } from "./invoices/issuing/numbers";
export { openOn, type Statement, type StatementLine, statementOf } from "./invoices/payments/statement";
export { invoicesRoom } from "./invoices/room";
export { type Sending, sendingsOf } from "./sending/sendings";
