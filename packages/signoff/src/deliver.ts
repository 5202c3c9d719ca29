import { type Context, defineJob, orRefused, type Refused } from "@prokura/core";
import { type Delivery, deliveries } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { isOvertaken, move, refuseRetry, standingOf } from "./delivery";
import { parcelOf } from "./parcel";
import type { Person } from "./person";
import { sendOnce } from "./send-once";
import { loadSubmission, writingAbout } from "./stored-submission";

export const deliverSubmission = defineJob({
  name: "deliver-submission",
  payload: z.object({ companyId: z.uuid(), submissionId: z.uuid() }),
  retries: 5,
  run: (platform: Platform, job) =>
    sendOnce(platform, job, async (tx, { redirectedTo, attempts }) => {
      const { companyId, submissionId } = job.payload;
      const stored = await loadSubmission(platform, tx, companyId, submissionId);
      if (attempts > 1 && (await isOvertaken(tx, stored))) return undefined;
      return parcelOf(platform, tx, stored, redirectedTo);
    }),
});

type Addressed = { submissionId: string } & Partial<Pick<Delivery, "caseId" | "redirectedTo">>;

/** A submission has one delivery. Sending it to another recipient starts that afresh. */
export async function queueDelivery(
  { tx, actor: { companyId }, jobs }: Context,
  delivery: Addressed,
  { sendsMail }: { sendsMail: boolean },
): Promise<void> {
  const fresh = { ...delivery, state: sendsMail ? "queued" : "not_sent", cause: null } as const;
  await tx
    .insert(deliveries)
    .values({ companyId, ...fresh })
    .onConflictDoUpdate({ target: deliveries.submissionId, set: { ...fresh, updatedAt: sql`now()` } });
  if (sendsMail)
    await jobs.enqueue(tx, deliverSubmission, { companyId, submissionId: delivery.submissionId });
}

/** A person's decision to try again, which is the only way that an uncertain mail goes out twice. */
export function retryDelivery(
  platform: Platform,
  person: Person,
  submissionId: string,
): Promise<{ outcome: "queued" } | Refused> {
  return orRefused(() =>
    writingAbout(platform, person, { submissionId, action: "submission.retry" }, async (context, stored) => {
      const key = { companyId: person.companyId, submissionId: stored.row.id };
      const standing = await standingOf(platform, context, stored);
      if (!standing?.canRetry || standing.isStaffs) refuseRetry();
      if (!(await move(context.tx, key, { from: [standing.storedState], to: "queued" }))) refuseRetry();
      await context.jobs.enqueue(context.tx, deliverSubmission, key);
      return { outcome: "queued" } as const;
    }),
  );
}
