export { ownPurposesOf } from "./own";
export { chartRoom } from "./room";
