export {
  type Candidate,
  candidatesForBill,
  candidatesForReceipt,
  candidatesForTransactions,
} from "./candidates";
export { matchBill, matchReceipt } from "./match-document";
export { matchSurely } from "./match-surely";
