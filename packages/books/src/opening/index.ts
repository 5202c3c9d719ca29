import { describeOpening } from "./changes";
import { setOpening } from "./set";

export { keepOpening } from "./keep";

export const openingActions = [setOpening];
export const openingTables = { openings: describeOpening };
