import {
  atDesk,
  logCaseEvent,
  noting,
  orRefused,
  outcomeOf,
  type Refused,
  reading,
  refuse,
  type Staff,
  stalledAfterMs,
  writing,
} from "@prokura/core";
import { type Delivery, deliveries, type Sql } from "@prokura/db";
import { noticeQueued, type Platform } from "@prokura/services";
import { and, eq, sql } from "drizzle-orm";
import { deliverSubmission } from "../deliver";
import { isRetriable, move, refuseRetry, standingOf } from "../delivery";
import type { Done } from "../membership";
import { loadSubmission } from "../stored-submission";
import { asStaffIn } from "./situation";

/** Of a row of `deliveries`: it needs a person. A submission that was not sent is in its founder's hands. */
export const isUndelivered = sql`(${deliveries.cause} is distinct from 'obsolete' and ${deliveries.byHandAt} is null
  and (${deliveries.state} in ('failed', 'uncertain')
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
    const row = await undelivered(platform, staff, deliveryId);
    if (!isRetriable(platform, row)) refuseRetry();
    if (!(await isStillWanted(platform, row))) {
      await shelve(platform, row);
      refuse("obsolete", {
        de: "Das ist inzwischen überholt und wird nicht mehr gesendet.",
        en: "This is out of date by now, and will not be sent.",
      });
    }
    const { id: noticeId, companyId, submissionId, caseId } = row;
    await writing(platform, asStaffIn(row), { action: "submission.retry" }, async ({ tx, jobs }) => {
      await moveOn(tx, row, { to: "queued" });
      if (submissionId) await jobs.enqueue(tx, deliverSubmission, { companyId, submissionId });
      else await jobs.enqueue(tx, noticeQueued, { companyId, noticeId });
      if (caseId) await logCaseEvent(tx, { id: caseId, companyId }, { kind: "resent", ...staff });
    });
    return { outcome: "queued" } as const;
  });
}

/** Takes it off the list, as when it has been settled on the phone. */
export function dismissDelivery(platform: Platform, staff: Staff, deliveryId: string): Promise<Done> {
  return orRefused(async () => {
    await shelve(platform, await undelivered(platform, staff, deliveryId));
    return { outcome: "done" } as const;
  });
}

async function undelivered({ db }: Platform, staff: Staff, id: string): Promise<Delivery> {
  const [row] = await atDesk(db, staff, (tx) =>
    tx
      .select()
      .from(deliveries)
      .where(and(eq(deliveries.id, id), isUndelivered)),
  );
  return row ?? refuseRetry();
}

async function isStillWanted(platform: Platform, { companyId, submissionId }: Delivery): Promise<boolean> {
  if (!submissionId) return true;
  return reading(platform, asStaffIn({ companyId }), async (context) => {
    const stored = await loadSubmission(platform, context.tx, companyId, submissionId);
    if ((stored.submission.desk || stored.submission.correspondence) && !stored.row.handedOver) {
      refuse("notHandedOver", {
        de: "Diese Sendung wurde dem Team nicht übergeben. Der Nutzer hat sie vielleicht schon selbst verschickt und kann es von seinem Beleg aus erneut versuchen.",
        en: "This was not handed to staff. Its user may have sent it themselves by now, and can try again from their receipt.",
      });
    }
    return (await standingOf(platform, context, stored))?.canRetry ?? false;
  });
}

/** One that may have arrived stays uncertain. */
function shelve(platform: Platform, row: Delivery): Promise<void> {
  const to = outcomeOf(row).state === "uncertain" ? "uncertain" : "not_sent";
  return noting(platform, asStaffIn(row), ({ tx }) => moveOn(tx, row, { to, cause: "obsolete" }));
}

async function moveOn(
  tx: Sql,
  row: Delivery,
  target: { to: Delivery["state"]; cause?: string },
): Promise<void> {
  const { id: noticeId, companyId, state, attempts } = row;
  if (!(await move(tx, { companyId, noticeId }, { from: [state], attempt: attempts, ...target })))
    refuseRetry();
}
