import type { Action } from "@prokura/core";

export const datevActions: Action[] = [];
