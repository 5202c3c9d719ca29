export { type AccountBalance, readBalances } from "./balances";
export { formatAccountId } from "./identity";
export { accountKindWords, balanceBasis } from "./words";
