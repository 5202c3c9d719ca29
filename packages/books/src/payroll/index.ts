import type { Action, Describer } from "@prokura/core";
import { bookPayroll } from "./book-payroll";
import { describePayrolls } from "./store";

export { figureFields as payrollFields, figureNames as payrollFigures } from "./form";
export { payrollTitle } from "./store";
export { type PayrollView, viewPayroll, viewPayrolls } from "./view";

export const payrollActions: Action[] = [bookPayroll];
export const payrollTables: Record<string, Describer> = { payrolls: describePayrolls };
