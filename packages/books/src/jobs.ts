// For the command alone: the screens' bundle queues these jobs by name, and must not hold their bodies.
import { continueImport } from "./bank/imports/job";
import { readUpload } from "./uploads/job";
import { sweepUploads } from "./uploads/sweep";

export const uploadJobs = [readUpload, continueImport, sweepUploads];
