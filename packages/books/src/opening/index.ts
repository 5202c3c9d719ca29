import { describeOpening } from "./changes";
import { getOpening } from "./get";
import { setOpening } from "./set";

export { openingTitle } from "./changes";
export { periodsFiledElsewhere } from "./earlier-returns";
export { keepOpening } from "./keep";
export { stepStatusWords } from "./step-words";
export { type Move, readMove, type Step } from "./steps";
export { openingFields } from "./view";

export const openingActions = [getOpening, setOpening];
export const openingTables = { openings: describeOpening };
