export { bankRoom } from "./room";
