export { taxOfficeFields, tradeOfficeFields } from "./fields";
export { findOfficeAction, officesPanel } from "./find-office";
