export { type AccountBalance, readBalances } from "./balances";
export { accountForm } from "./form";
export { accountKindWords, balanceBasis } from "./words";
