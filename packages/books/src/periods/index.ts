import type { Action } from "@prokura/core";
import { closePeriod } from "./close";
import { reopenPeriod } from "./reopen";

export * from "./closed";
export { describeClosedMonths, monthStateWords } from "./describer";
export { isClosed, openFrom } from "./lock";
export { type ClosingView, type MonthView, viewClosing } from "./months";
export { lockNotesOn } from "./notes";
export * from "./period";
export * from "./read-period";
export { closingPath } from "./refusal";

export const periodActions: Action[] = [closePeriod, reopenPeriod];
