import type { Action } from "@prokura/core";

export * from "./load";

export const settingsActions: Action[] = [];
