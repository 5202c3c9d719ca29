export * from "./accounts";
export * from "./categorising";
export * from "./imports";
export * from "./list";
export { bankRoom } from "./room";
export * from "./transactions";
