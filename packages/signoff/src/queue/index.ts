export { assignCases, handOverCases } from "./assign";
export type { CasesChanged, SeenCase } from "./change-cases";
export { type Colleague, listColleagues } from "./colleagues";
export { longestSearch, type QueueFilter, queueFilter, queueViews } from "./filter";
export { setFollowUp } from "./follow-up";
export type { Count } from "./paging";
export { type Queue, type QueueRow, readQueue } from "./read-queue";
export { type FilterChoice, kindChoices, statusChoices } from "./statuses";
export { listUndelivered, retryUndelivered, type Undelivered, type UndeliveredMail } from "./undelivered";
