import type { Day, FieldView, Report, Status, Text } from "@prokura/core";
import type { Filing } from "@prokura/db";

export const stepIds = [
  "notary",
  "bankAccount",
  "deposit",
  "register",
  "taxOffice",
  "tradeOffice",
  "transparencyRegister",
] as const;
export type StepId = (typeof stepIds)[number];

export interface Deadline {
  /** Absent while the day that it runs from is unknown, and where the law names no day. */
  day?: Day;
  /** The rule with its statute, and why the day was moved if it was. */
  rule: Text;
  isOverdue: boolean;
}

/** The registration that is prepared here for a step. */
export interface RegistrationStanding {
  room: string;
  title: Text;
  status: Status;
  /** Its receipt, once the answers are frozen. */
  submissionId?: string;
  /** Staff are to hand it in. */
  isWithStaff?: boolean;
  handedIn?: { on: Day; by: Filing["way"] };
}

export interface StepView {
  id: StepId;
  title: Text;
  summary: Text;
  /** `later`: an earlier step has to come first. */
  status: "done" | "open" | "later";
  /** The founder's column. */
  mark?: { byAgent: boolean; at: Day };
  /** The staff's column. */
  passedByStaff: boolean;
  /** The third column. */
  registration?: RegistrationStanding;
  /** Who is to act; absent once it is done. */
  turn?: { isOwn: boolean; who: Text };
  bring: Text[];
  trap: Text;
  deadline?: Deadline;
  /** What `roadmap.mark_step` takes beside `step`, such as the date of the deed. Each `path` is a key of its input. */
  fields: FieldView[];
  /** What is on record, the deposits, the beneficial owners. */
  reports: Report[];
}

/** The roadmap as a page. The browser draws it and knows none of its rules. */
export interface RoadmapView {
  company: string;
  revision: number;
  /** The receipt of the request to the notary. */
  submissionId: string;
  steps: StepView[];
  /** Duties with a deadline that are no step of their own, such as the accident insurer's. */
  otherDuties: {
    title: Text;
    deadline: Deadline;
    /** Set where the step is done already and the duty arose afterwards: marking that step again settles it. */
    markAgain?: StepId;
  }[];
  /** What `roadmap.update_details` takes: the start of business and the Land, on which deadlines depend. */
  details: FieldView[];
  /** Whether the calendar file would hold anything. */
  hasDatedDeadlines: boolean;
  /** Whether and how the founder is reminded, in words. */
  reminders: Text;
  canReopen: boolean;
}
