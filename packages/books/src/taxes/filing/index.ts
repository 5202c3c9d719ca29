export { type Balance, noReturn } from "./allot";
export { vatReturnKind } from "./declared";
export * from "./payments";
export * from "./returns";
export { type ReturnFiling, viewReturnFiling } from "./view-filing";
export { balanceWords } from "./what-to-pay";
