import {
  type Context,
  callStaff,
  findCase,
  findSubmission,
  isClosed,
  refuse,
  stalledAfterMs,
} from "@prokura/core";
import { announce, type Delivery, deliveries, type Sql } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, inArray, sql } from "drizzle-orm";
import { admitsGuest } from "./guest";
import type { Stored } from "./stored-submission";

export type Outcome = Pick<Delivery, "state" | "cause" | "updatedAt">;

export interface Standing {
  delivery: Outcome & Pick<Delivery, "redirectedTo">;
  canRetry: boolean;
  /** Staff sent it, so trying again is up to them. */
  isStaffs: boolean;
  /** A stalled delivery is shown as uncertain while its row still says "sending". */
  storedState: Delivery["state"];
}

const mostAttempts = 20;

function isStalled({ updatedAt }: Outcome): boolean {
  return Date.now() - updatedAt.getTime() > stalledAfterMs;
}

export function outcomeOf(row: Outcome): Outcome {
  const { state, cause, updatedAt } = row;
  const isLost = state === "sending" && isStalled(row);
  return isLost ? { state: "uncertain", cause: "interrupted", updatedAt } : { state, cause, updatedAt };
}

export function isRetriable({ settings }: Platform, row: Outcome & Pick<Delivery, "attempts">): boolean {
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
  return (
    row && {
      storedState: row.state,
      delivery: { ...outcomeOf(row), redirectedTo: row.redirectedTo },
      canRetry: isRetriable(platform, row) && (await isWanted(context, stored)),
      isStaffs: stored.row.heldForStaff || row.redirectedTo !== null,
    }
  );
}

async function isWanted(context: Context, stored: Stored): Promise<boolean> {
  // A dead link is not mailed, least of all to an address that has been corrected since.
  if (stored.submission.guest) return (await admitsGuest(context, stored)) !== undefined;
  if (await stored.submission.desk?.whyFinal(context)) return false;
  const found = stored.row.handedOver ? await findCase(context, stored.row) : undefined;
  return !(found && isClosed(found)) && (await stillStands(context, stored));
}

/** False once its answers have been reopened, or submitted anew. */
export async function stillStands(context: Context, { row, submission, room }: Stored): Promise<boolean> {
  if (!submission.desk || !room.flow) return true;
  const { record } = await room.flow.load(context);
  const isFrozen = record?.id === row.subject && record.stage === "submitted";
  return isFrozen && (await findSubmission(context, row, "submitted"))?.id === row.id;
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
