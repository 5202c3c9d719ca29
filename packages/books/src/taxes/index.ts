export * from "./filing";
export { taxesRoom } from "./room";
export * from "./settings";
export * from "./vat";
