export {
  type Candidate,
  candidatesForBill,
  candidatesForReceipt,
  candidatesForTransactions,
} from "./candidates";
export { type Matching, matchBill, matchReceipt, matchSurely } from "./match-surely";
export { unlinkReceipt } from "./receipt-links";
export { unmatchAll } from "./unmatch";
