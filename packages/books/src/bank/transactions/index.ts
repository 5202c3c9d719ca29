export { findTransaction } from "./find";
export { partyKeyOf } from "./party-key";
export * from "./words";
