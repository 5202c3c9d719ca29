import type { Action } from "@prokura/core";
import { getEuSales } from "./actions/get-eu-sales";
import { getReport } from "./actions/get-report";
import { listReports } from "./actions/list-reports";

export { vatFiguresOf } from "./counted";
export { type ConsumerSales, ossWords } from "./eu/consumers";
export { euSalesFile, mostEuSalesRows } from "./eu/csv";
export { type EuSalesPeriod, euSalesPeriods } from "./eu/periods";
export { type EuSales, euSalesDue, euSalesOf } from "./eu/sales";
export * from "./eu/words";
export * from "./figures";
export { findReturnPeriod } from "./find";
export type { MissingPoint, ReturnPoint } from "./points/point";
export {
  filedElsewhereBeside,
  type ListedReturn,
  listReturns,
  nextReturn,
  type ReturnStanding,
} from "./returns";
export * from "./words";
export { type VatReturn, workOutReturn } from "./work-out";

export const vatActions: Action[] = [listReports, getReport, getEuSales];
