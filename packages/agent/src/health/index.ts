export type { CallFacts, ModelCallFacts, TurnFacts } from "./facts";
export {
  type ActionRecord,
  type Collision,
  type Health,
  readHealth,
  type Usage,
  type Usages,
} from "./overview";
export { listTraces, readTrace, type TraceFilter, type TraceReport, traceFilter } from "./reports";
export { listShared, readShared, type SharedConversation } from "./shared";
export { tallyBatch } from "./tally";
export { type Judgement, type Verdict, verdicts } from "./verdict";
