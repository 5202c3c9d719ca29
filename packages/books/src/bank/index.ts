export * from "./categorising";
export * from "./list";
export { bankRoom } from "./room";
export * from "./transactions";
