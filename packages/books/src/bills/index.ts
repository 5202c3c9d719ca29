export { noBills } from "./actions/list";
export { billNumber, loadBill } from "./find";
export { billForm } from "./form";
export { draftBillFrom } from "./from-receipt";
export {
  type BillFilter,
  type BillTotal,
  type BillView,
  billListPath,
  billViews,
  type ListedBill,
  readBills,
  totalOfBills,
} from "./list";
export { billSteps } from "./open-record";
export { taxOf } from "./parts";
export { billsRoom } from "./room";
export { draftRemark } from "./shown";
export { enteredOf } from "./values";
export { type ViewedBill, viewBill } from "./view";
export { billLabels, billStatusWords } from "./words";
