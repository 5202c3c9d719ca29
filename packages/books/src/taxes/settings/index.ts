import type { Action } from "@prokura/core";

export * from "./calendar";
export * from "./load";

export const settingsActions: Action[] = [];
