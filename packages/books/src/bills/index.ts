export { billsRoom } from "./room";
