export * from "./categorising";
export { bankRoom } from "./room";
export * from "./transactions";
