import type { Action } from "@prokura/core";

export const vatActions: Action[] = [];
