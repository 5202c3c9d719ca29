export * from "./deadlines";
export * from "./estimate";
export * from "./filing";
export { taxesRoom } from "./room";
export * from "./settings";
export * from "./vat";
