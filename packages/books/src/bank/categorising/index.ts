export { type CategorisingProgress, categorisingProgress } from "./progress";
export { queueCategorising } from "./queue";
export { reasonWords } from "./reason-words";
export { readRules } from "./rules/list";
export { rulePartyOf } from "./rules/party";
export type { ShownRule } from "./rules/words";
