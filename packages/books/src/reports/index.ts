import type { Action } from "@prokura/core";

export const reportActions: Action[] = [];
