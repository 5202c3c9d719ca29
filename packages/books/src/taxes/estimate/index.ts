export { estimateTax } from "./estimate";
export { limitInWords, limitTitle } from "./limit-words";
export { assumptionFields, type Reserve, workOutReserve } from "./reserve";
export type { SmallBusinessLimit } from "./small-business";
export { type ReservePart, reserveParts, reserveTitle, reserveTotals } from "./statement";
