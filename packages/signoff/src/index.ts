import { deliverSubmission } from "./deliver";
import { sendThroughElster } from "./elster/send";
import { purgeDeleted } from "./erasure/sweep";
import { deliverNotice, noticeReviewers } from "./notices";

export type { Decided } from "./approve";
export { recordByHand } from "./by-hand";
export { type CardView, listCards, viewReview } from "./cards";
export { type Change, changeProposal } from "./change";
export { type Decision, decide, decideSeveral, ownDecision } from "./decide";
export { retryDelivery } from "./deliver";
export { discardPreview } from "./discard";
export { type DraftDocument, draftDocument, submissionDocument, submissionPackage } from "./downloads";
export type { ElsterCheck } from "./elster/check";
export { type ElsterDiagnosis, tryElster } from "./elster/trial";
export { type AccountDeletion, deleteAccount, viewAccountDeletion } from "./erasure/delete-account";
export { type Assurance, deleteCompany, viewCompanyDeletion } from "./erasure/delete-company";
export type { Kept } from "./erasure/retention";
export { exportCompany } from "./export/export-company";
export { type FilingStepId, filingStepIds } from "./filing/steps";
export { takeFilingStep } from "./filing/take-filing-step";
export type { FilingStepView, FilingView } from "./filing/view-filing";
export { answerAsGuest, type GuestView, viewAsGuest } from "./guest";
export { type Inbox, type ReadyPreview, readInbox, waitingCount } from "./inbox";
export { acceptInvitation, viewInvitation } from "./join";
export { closeLapsed } from "./lapse";
export { type MailView, submitMails, viewMails } from "./mails";
export { changeRole, type Done, leaveCompany, withdrawInvitation } from "./membership";
export type { Attachment } from "./parcel";
export type { Person } from "./person";
export type { Preview } from "./preview";
export { type Receipt, viewSubmission } from "./receipt";
export { type Submitted, submit } from "./submit";
export { checkIban, releaseFromTransfer } from "./transfers/deeds";

export const signoffJobs = [
  deliverSubmission,
  sendThroughElster,
  noticeReviewers,
  deliverNotice,
  purgeDeleted,
];
