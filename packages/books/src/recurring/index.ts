import type { Action } from "@prokura/core";
import { createRecurring } from "./create";
import { listRecurring } from "./list";
import { stopRecurring } from "./stop";

export const recurringActions: Action[] = [createRecurring, stopRecurring, listRecurring];
export { describeRecurrences } from "./describer";
