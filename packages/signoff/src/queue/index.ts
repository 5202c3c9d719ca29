export { assignCases, handOverCases } from "./assign";
export type { CasesChanged, SeenCase } from "./change-cases";
export { type Colleague, listColleagues } from "./colleagues";
export { setFollowUp } from "./follow-up";
