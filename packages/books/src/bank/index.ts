export * from "./categorising";
export { bankRoom } from "./room";
