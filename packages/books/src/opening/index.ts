import { describeOpening } from "./changes";
import { getOpening } from "./get";
import { setOpening } from "./set";

export { openingTitle } from "./changes";
export { mayMoveIn } from "./home-tasks";
export { keepOpening } from "./keep";
export { stepForm } from "./step-form";
export { stepStatusWords } from "./step-words";
export { type Move, readMove, type Step as OpeningStep } from "./steps";

export const openingActions = [getOpening, setOpening];
export const openingTables = { openings: describeOpening };
