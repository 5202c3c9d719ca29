export * from "./accounts";
export * from "./categorising";
export * from "./imports";
export * from "./list";
export * from "./matching";
export * from "./outlays";
export { bankRoom } from "./room";
export * from "./transactions";
