import type { Action } from "@prokura/core";

export * from "./closed";
export * from "./lock";
export * from "./period";
export * from "./read-period";

export const periodActions: Action[] = [];
