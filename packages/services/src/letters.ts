import type { Context, JobType } from "@prokura/core";
import { deliveries, type Letter } from "@prokura/db";
import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";

export const noticeQueued: JobType<{ companyId: string; noticeId: string }> = {
  name: "deliver-notice",
  payload: z.object({ companyId: z.uuid(), noticeId: z.uuid() }),
};

export interface AddressedLetter extends Letter {
  companyId: string;
  /** A member of that company. Whoever has left by the time it is sent gets nothing. */
  recipientId: string;
  topic: string;
  caseId?: string;
}

/** Puts a mail to one of our users in the outbox, unless they have had one on this topic. */
export async function queueLetter(
  { tx, jobs }: Pick<Context, "tx" | "jobs">,
  { subject, text, ...address }: AddressedLetter,
  { sendsMail }: { sendsMail: boolean },
): Promise<void> {
  const fresh = { letter: { subject, text }, state: sendsMail ? "queued" : "not_sent", cause: null } as const;
  const [notice] = await tx
    .insert(deliveries)
    .values({ ...address, ...fresh })
    .onConflictDoUpdate({
      target: [deliveries.companyId, deliveries.topic, deliveries.recipientId],
      set: { ...fresh, updatedAt: sql`now()` },
      setWhere: eq(deliveries.cause, "obsolete"),
    })
    .returning({ id: deliveries.id });
  if (notice && sendsMail)
    await jobs.enqueue(tx, noticeQueued, { companyId: address.companyId, noticeId: notice.id });
}

/** Keeps back a letter that has certainly not left, and frees its topic for another. */
export async function withdrawLetter({ tx, actor }: Context, topic: string): Promise<void> {
  await tx
    .update(deliveries)
    .set({ state: "not_sent", cause: "obsolete" })
    .where(
      and(
        eq(deliveries.companyId, actor.companyId),
        eq(deliveries.topic, topic),
        inArray(deliveries.state, ["queued", "failed", "not_sent"]),
      ),
    );
}
