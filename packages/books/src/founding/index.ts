import { getFounding, setFounding } from "./actions";
import { describeFounding } from "./describer";

export { openingSheet } from "./opening-sheet";
export { readFounding } from "./shown";
export type { FoundingStanding } from "./standing";
export { foundingWords } from "./words";

export const foundingActions = [getFounding, setFounding];
export const foundingTables = { foundings: describeFounding };
