export { categoriseTransactions } from "./job";
export { type CategorisingProgress, categorisingProgress } from "./progress";
export { queueCategorising } from "./queue";
export { reasonWords } from "./reason-words";
