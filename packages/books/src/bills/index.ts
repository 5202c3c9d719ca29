export { draftBillFrom } from "./from-receipt";
export { billsRoom } from "./room";
