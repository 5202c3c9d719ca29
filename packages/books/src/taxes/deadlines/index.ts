export { taxCalendarFile } from "./calendar-file";
export { deadlinesPath, type TaxDeadline } from "./deadline";
export { listDeadlines } from "./list";
export { deadlineRemarks } from "./remarks";
export { taxDeadlines } from "./tax-deadlines";
export { deadlinesTitle, timeLeft } from "./words";
