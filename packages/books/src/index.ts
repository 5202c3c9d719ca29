export { bookkeepers, isTrading } from "./audience";
export { clientsRoom } from "./clients/room";
export { invoicesRoom } from "./invoices/room";
