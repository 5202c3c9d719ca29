import {
  type Context,
  callStaff,
  type DeliveryOutcome,
  findCase,
  findFiling,
  findSubmission,
  isClosed,
  isStalled,
  outcomeOf,
  refuse,
  updateFiling,
} from "@prokura/core";
import { announce, type Delivery, deliveries, type Sql, submissions } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, gt, inArray, sql } from "drizzle-orm";
import { admitsGuest } from "./guest";
import type { Signed, Stored } from "./stored-submission";

export interface Standing {
  delivery: DeliveryOutcome & Pick<Delivery, "redirectedTo" | "byHandAt">;
  canRetry: boolean;
  /** A business's own mail that we did not get through, so that a person may record it as sent by hand. */
  maySendByHand: boolean;
  /** Staff sent it, so trying again is up to them. */
  isStaffs: boolean;
  /** A stalled delivery is shown as uncertain while its row still says "sending". */
  storedState: Delivery["state"];
}

const mostAttempts = 20;

export function isRetriable(
  { settings }: Platform,
  row: DeliveryOutcome & Pick<Delivery, "attempts">,
): boolean {
  const isUnderWay = (row.state === "queued" || row.state === "sending") && !isStalled(row);
  return settings.smtp !== undefined && row.state !== "sent" && !isUnderWay && row.attempts < mostAttempts;
}

export function refuseRetry(): never {
  refuse("nothingToRetry", {
    de: "Das lässt sich nicht noch einmal senden.",
    en: "This cannot be sent again.",
  });
}

/** Where a delivery stands for the person who waits for it. Undefined while staff have not sent it. */
export async function standingOf(
  platform: Platform,
  context: Context,
  stored: Stored,
): Promise<Standing | undefined> {
  const [row] = await context.tx.select().from(deliveries).where(eq(deliveries.submissionId, stored.row.id));
  if (!row) return undefined;
  const { redirectedTo, byHandAt } = row;
  const outcome = outcomeOf(row);
  const hasEnded = ["failed", "uncertain", "not_sent"].includes(outcome.state);
  return {
    storedState: row.state,
    delivery: { ...outcome, redirectedTo, byHandAt },
    canRetry: !byHandAt && isRetriable(platform, row) && (await isWanted(context, stored)),
    maySendByHand: !byHandAt && hasEnded && stored.submission.correspondence !== undefined,
    isStaffs: stored.row.heldForStaff || redirectedTo !== null,
  };
}

/** Of a business's own mail: its record has moved on, or it has been sent anew. */
export async function isOvertaken(
  tx: Sql,
  { row, submission: { correspondence } }: Stored,
): Promise<boolean> {
  if (!correspondence || !row.submittedAt) return false;
  const { companyId, kind, subject, submittedAt } = submissions;
  const isLater = and(
    eq(companyId, row.companyId),
    eq(kind, row.kind),
    eq(subject, row.subject),
    gt(submittedAt, row.submittedAt),
  );
  return (
    (await tx.$count(submissions, isLater)) > 0 ||
    !(await correspondence.isWanted(tx, (row.snapshot as Signed).data))
  );
}

async function isWanted(context: Context, stored: Stored): Promise<boolean> {
  // A dead link is not mailed, least of all to an address that has been corrected since.
  if (stored.submission.guest) return (await admitsGuest(context, stored)) !== undefined;
  if ((stored.row.snapshot as Signed).mail?.isByHand || (await isOvertaken(context.tx, stored))) return false;
  if (await stored.submission.desk?.whyFinal(context, stored.row)) return false;
  const found = stored.row.handedOver ? await findCase(context, stored.row) : undefined;
  return !(found && isClosed(found)) && (await stillStands(context, stored));
}

/** False once its answers have been reopened, or submitted anew. */
export async function stillStands(context: Context, { row, submission, room }: Stored): Promise<boolean> {
  if (!submission.desk) return true;
  if (!room.flow) return (await findFiling(context, row.id))?.state !== "withdrawn";
  const { record } = await room.flow.load(context);
  const isFrozen = record?.id === row.subject && record.stage === "submitted";
  return isFrozen && (await findSubmission(context, row, "submitted"))?.id === row.id;
}

/** Makes it stand no longer, so that its subject can be submitted anew. */
export function setAside(context: Context, { row, room: { flow } }: Stored): Promise<unknown> {
  return flow ? flow.unfreeze(context, row.subject) : updateFiling(context, row.id, { state: "withdrawn" });
}

export async function isBuiltOn(context: Context, { row, submission }: Stored): Promise<boolean> {
  const submitted = { id: row.id, data: (row.snapshot as Signed).data };
  return (submission.goesTo && (await submission.isBuiltOn?.(context, submitted))) ?? false;
}

export type DeliveryKey = { companyId: string } & ({ submissionId: string } | { noticeId: string });

interface Move {
  from: Delivery["state"][];
  to: Delivery["state"];
  cause?: string;
  /** Only while no later attempt has begun. */
  attempt?: number;
}

/** Undefined if the delivery was in none of those states. */
export async function move(
  tx: Sql,
  key: DeliveryKey,
  { from, to, cause, attempt }: Move,
): Promise<Delivery | undefined> {
  const [moved] = await tx
    .update(deliveries)
    .set({
      state: to,
      cause: cause ?? null,
      updatedAt: sql`now()`,
      attempts: sql`${deliveries.attempts} + ${to === "sending" ? 1 : 0}`,
    })
    .where(
      and(
        "noticeId" in key ? eq(deliveries.id, key.noticeId) : eq(deliveries.submissionId, key.submissionId),
        inArray(deliveries.state, from),
        attempt === undefined ? undefined : eq(deliveries.attempts, attempt),
      ),
    )
    .returning();
  if (moved?.caseId && (to === "failed" || to === "uncertain") && cause !== "obsolete")
    await callStaff(tx, moved.caseId);
  if (moved) await announce(tx, key.companyId, "deliveries");
  return moved;
}
