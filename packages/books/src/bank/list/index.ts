export { loadTaxStatus, type TaxStatus } from "../transactions/parts";
export {
  directions,
  readFilter as readTransactionFilter,
  type TransactionFilter,
  type TransactionView,
  transactionViews,
} from "./filter";
export { unjudgedWords } from "./find-missing";
export { loadTransaction } from "./get";
export { likelyCategories } from "./likely-categories";
export type { ListedTransaction, Paid, Proof } from "./listed";
export { type MissingInMonth, missingByMonth, readMissing } from "./missing";
export { type MonthToReview, monthsToReview } from "./months";
export { writePosition as writeTransactionPosition } from "./position";
export { readTransactions, type TransactionList } from "./read-transactions";
export { unvaluedWords } from "./shown";
export { countWithoutCategory } from "./totals";
export { paidPath, paidWords, partyOf, periodWords, purposeOf, receiptMark } from "./words";
