import {
  atDesk,
  type ChangeLine,
  caseStatus,
  type DeliveryOutcome,
  dayOf,
  type FieldView,
  logCaseEvent,
  outcomeOf,
  reading,
  type Staff,
  type Text,
} from "@prokura/core";
import { type Case, deliveries, letters, proposals, type Sql, submissions } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, desc, eq, ne, sql } from "drizzle-orm";
import { documentTitles, type Signed } from "../stored-submission";
import { changedAnswers } from "./changed-answers";
import { isUndelivered } from "./resend";
import { type DeskReview, waitingReviews } from "./reviews";
import { asStaffIn, caseAtDesk, type Situation, situationOf } from "./situation";
import { type StepId, stepIds, steps } from "./take-step";
import { type TimelineEntry, timelineOf } from "./timeline";
import { type Upload, uploadsOf } from "./uploads";

export interface StepView {
  id: StepId;
  label: Text;
  consequence: Text;
  fields: FieldView[];
}

export interface CaseMail extends DeliveryOutcome {
  id: string;
  about: Text;
  /** It is in the list of deliveries, where it can be tried again. */
  needsPerson: boolean;
}

export interface CaseView extends Omit<Case, "passed" | "companyId" | "subject"> {
  kindTitle: Text;
  recipientRole: Text;
  /** Why it can no longer be sent back or to someone else. */
  whyFinal?: Text;
  hasDirectory: boolean;
  status: Text;
  isOverdue: boolean;
  milestones: { label: Text; isPassed: boolean; facts: ChangeLine[] }[];
  steps: StepView[];
  snapshot: Pick<Signed, "sections" | "reports" | "warnings" | "handover">;
  /** Since the submission before; absent for the first. */
  changes?: ChangeLine[];
  documents: { kind: string; title: Text }[];
  uploads: Upload[];
  mails: CaseMail[];
  reviews: DeskReview[];
  timeline: TimelineEntry[];
  looks: TimelineEntry[];
}

/** The look is recorded in the transaction that reads what it shows. */
export async function viewCase(platform: Platform, staff: Staff, caseId: string): Promise<CaseView> {
  const current = await caseAtDesk(platform, staff, caseId);
  const situation = await reading(platform, asStaffIn(current), (context) =>
    situationOf(platform, context, current),
  );
  const { desk, stored } = situation;
  const { passed, companyId, subject, ...shown } = current;
  const { sections, reports, warnings, handover } = stored.row.snapshot as Signed;
  return atDesk(platform.db, staff, async (tx) => {
    await logCaseEvent(tx, current, { kind: "viewed", ...staff });
    const earlier = await earlierSnapshot(tx, current);
    return {
      ...shown,
      kindTitle: stored.submission.title,
      recipientRole: desk.recipient,
      whyFinal: situation.whyFinal,
      hasDirectory: desk.findRecipients !== undefined,
      isOverdue: current.followUpOn !== null && current.followUpOn < dayOf(new Date()),
      status: caseStatus(desk, current),
      milestones: desk.milestones.map(({ id, label, form }) => ({
        label,
        isPassed: id in passed,
        facts: form?.compare({}, passed[id] ?? {}) ?? [],
      })),
      steps: offeredSteps(situation),
      snapshot: { sections, reports, warnings, handover },
      changes: earlier && changedAnswers(earlier.sections, sections),
      documents: documentTitles(stored),
      uploads: await uploadsOf(tx, caseId),
      mails: await mailsOf(tx, situation),
      reviews: await waitingReviews(tx, eq(proposals.caseId, caseId)),
      timeline: await timelineOf(tx, desk, caseId, "events"),
      looks: await timelineOf(tx, desk, caseId, "looks"),
    };
  });
}

function offeredSteps(situation: Situation): StepView[] {
  return stepIds.flatMap((id) => {
    const offer = steps[id](situation);
    return offer
      ? { id, label: offer.label, consequence: offer.consequence, fields: offer.form?.view({}) ?? [] }
      : [];
  });
}

async function earlierSnapshot(
  tx: Sql,
  { companyId, kind, subject, submissionId }: Case,
): Promise<Signed | undefined> {
  const [row] = await tx
    .select({ snapshot: submissions.snapshot })
    .from(submissions)
    .where(
      and(
        eq(submissions.companyId, companyId),
        eq(submissions.kind, kind),
        eq(submissions.subject, subject),
        ne(submissions.id, submissionId),
      ),
    )
    .orderBy(desc(submissions.submittedAt))
    .limit(1);
  return row?.snapshot as Signed | undefined;
}

async function mailsOf(tx: Sql, { current, desk }: Situation): Promise<CaseMail[]> {
  const rows = await tx
    .select({ row: deliveries, subject: letters.subject, needsPerson: sql<boolean>`${isUndelivered}` })
    .from(deliveries)
    .leftJoin(letters, eq(letters.deliveryId, deliveries.id))
    .where(and(eq(deliveries.companyId, current.companyId), eq(deliveries.caseId, current.id)))
    .orderBy(desc(deliveries.updatedAt));
  const parcel = {
    de: `Unterlagen (${desk.recipient.de})`,
    en: `Documents (${desk.recipient.en.toLowerCase()})`,
  };
  return rows.map(({ row, subject, needsPerson }) => ({
    ...outcomeOf(row),
    id: row.id,
    about: subject ?? parcel,
    needsPerson,
  }));
}
