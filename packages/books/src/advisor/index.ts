export { advisorRoom } from "./room";
