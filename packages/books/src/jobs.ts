// For the command alone: the screens' bundle queues these jobs by name, and must not hold their bodies.
import { readUpload } from "./uploads/job";
import { sweepUploads } from "./uploads/sweep";

export const uploadJobs = [readUpload, sweepUploads];
