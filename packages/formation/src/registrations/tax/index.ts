// What the two questionnaires share. Spread the sections into a flow under the keys they come with:
// their conditions, rules and sheet parts name them.
export * from "./advisers";
export * from "./bank";
export * from "./elster-limits";
export * from "./establishments";
export * from "./filer";
export * from "./joined";
export * from "./payroll";
export * from "./payroll-rules";
export * from "./payroll-sheet";
export * from "./rows";
export * from "./told";
export { waivesSmallBusiness } from "./vat/outlook";
export * from "./vat/report";
export * from "./vat/rules";
export * from "./vat/sections";
export * from "./vat/sheet";
