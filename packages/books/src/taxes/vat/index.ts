import type { Action } from "@prokura/core";

export { vatFiguresOf } from "./counted";
export * from "./figures";

export const vatActions: Action[] = [];
