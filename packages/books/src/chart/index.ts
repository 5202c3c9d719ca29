export { chartRoom } from "./room";
