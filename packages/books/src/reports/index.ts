import type { Action } from "@prokura/core";

export { type UnbookedRecords, unbookedIn } from "../ledger/unbooked";
export { type Profit, profitOver } from "./profit";

export const reportActions: Action[] = [];
