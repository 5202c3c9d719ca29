export { daysAhead as deadlineHorizon } from "./deadlines";
export { counted, type Deadline as HomeDeadline, type HomeLine } from "./line";
export { type Home, readHome } from "./read-home";
