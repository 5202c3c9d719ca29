// For the command alone: the screens' bundle queues these jobs by name, and must not hold their bodies.
import { categoriseTransactions } from "./bank/categorising/job";
import { guessCategories } from "./bank/categorising/model/job";
import { continueImport } from "./bank/imports/job";
import { readUpload } from "./uploads/job";
import { sweepUploads } from "./uploads/sweep";

export const uploadJobs = [readUpload, continueImport, sweepUploads];
export const categorisingJobs = [categoriseTransactions, guessCategories] as const;
