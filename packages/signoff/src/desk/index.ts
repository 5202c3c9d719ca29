export { caseFile } from "./case-files";
export { addNote } from "./notes";
export { type OwnCase, ownUpload, viewOwnCase, withdrawOwnCase } from "./own-case";
export { isUndelivered, resendDelivery } from "./resend";
export { type DeskReview, decideAtDesk, listReviews } from "./reviews";
export { type StepId, stepIds, takeStep } from "./take-step";
export type { TimelineEntry } from "./timeline";
export { addUpload, removeUpload, type Upload } from "./uploads";
export { type CaseMail, type CaseView, type StepView, viewCase } from "./view-case";
