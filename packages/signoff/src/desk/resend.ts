import {
  atDesk,
  logCaseEvent,
  noting,
  orRefused,
  type Refused,
  refuse,
  type Staff,
  stalledAfterMs,
} from "@prokura/core";
import { type Delivery, deliveries } from "@prokura/db";
import { noticeQueued, type Platform } from "@prokura/services";
import { eq, sql } from "drizzle-orm";
import { deliverSubmission } from "../deliver";
import { isRetriable, move, refuseRetry, standingOf } from "../delivery";
import { loadSubmission } from "../stored-submission";
import { asStaffIn } from "./situation";

/** Of a row of `deliveries`: it needs a person. A submission that was not sent is in its founder's hands. */
export const isUndelivered = sql`(${deliveries.cause} is distinct from 'obsolete' and (${deliveries.state} in ('failed', 'uncertain')
  or (${deliveries.state} = 'not_sent' and ${deliveries.submissionId} is null)
  or (${deliveries.state} in ('queued', 'sending')
    and ${deliveries.updatedAt} < now() - make_interval(secs => ${stalledAfterMs / 1000}))))`;

/** The staff's decision to try again. An uncertain mail may then arrive twice. */
export function resendDelivery(
  platform: Platform,
  staff: Staff,
  deliveryId: string,
): Promise<{ outcome: "queued" } | Refused> {
  return orRefused(async () => {
    const [row] = await atDesk(platform.db, staff, (tx) =>
      tx
        .select()
        .from(deliveries)
        .where(sql`${eq(deliveries.id, deliveryId)} and ${isUndelivered}`),
    );
    if (!row || !isRetriable(platform, row)) refuseRetry();
    if (!(await requeue(platform, staff, row))) {
      refuse("obsolete", {
        de: "Das ist inzwischen überholt und wird nicht mehr gesendet.",
        en: "This is out of date by now, and will not be sent.",
      });
    }
    return { outcome: "queued" } as const;
  });
}

function requeue(platform: Platform, staff: Staff, row: Delivery): Promise<boolean> {
  const { id: noticeId, companyId, submissionId, caseId, state, attempts } = row;
  return noting(platform, asStaffIn(row), async (context) => {
    const { tx, jobs } = context;
    const stored = submissionId ? await loadSubmission(platform, tx, companyId, submissionId) : undefined;
    const isWanted = !stored || (await standingOf(platform, context, stored))?.canRetry;
    // One that may have arrived stays uncertain, and only leaves the list.
    const shelved = state === "uncertain" || state === "sending" ? "uncertain" : "not_sent";
    const target = isWanted ? ({ to: "queued" } as const) : ({ to: shelved, cause: "obsolete" } as const);
    if (!(await move(tx, { companyId, noticeId }, { from: [state], attempt: attempts, ...target })))
      refuseRetry();
    if (!isWanted) return false;
    if (submissionId) await jobs.enqueue(tx, deliverSubmission, { companyId, submissionId });
    else await jobs.enqueue(tx, noticeQueued, { companyId, noticeId });
    if (caseId) await logCaseEvent(tx, { id: caseId, companyId }, { kind: "resent", ...staff });
    return true;
  });
}
