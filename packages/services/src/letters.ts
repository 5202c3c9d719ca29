import type { Context, JobType } from "@prokura/core";
import { deliveries, type Letter, letters } from "@prokura/db";
import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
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
  const fresh = { state: sendsMail ? "queued" : "not_sent", cause: null } as const;
  const [notice] = await tx
    .insert(deliveries)
    .values({ ...address, ...fresh })
    .onConflictDoUpdate({
      target: [deliveries.companyId, deliveries.topic, deliveries.recipientId],
      set: { ...fresh, updatedAt: sql`now()` },
      setWhere: and(eq(deliveries.state, "not_sent"), eq(deliveries.cause, "obsolete")),
    })
    .returning({ id: deliveries.id });
  if (!notice) return;
  const { companyId } = address;
  await tx
    .insert(letters)
    .values({ deliveryId: notice.id, companyId, subject, text })
    .onConflictDoUpdate({ target: letters.deliveryId, set: { subject, text } });
  if (sendsMail) await jobs.enqueue(tx, noticeQueued, { companyId, noticeId: notice.id });
}

/** Keeps back letters that have certainly not left, and frees their topics for others. */
export async function withdrawLetters(
  { tx, actor }: Context,
  about: { topic: string } | { caseId: string },
): Promise<void> {
  await tx
    .update(deliveries)
    .set({ state: "not_sent", cause: "obsolete" })
    .where(
      and(
        eq(deliveries.companyId, actor.companyId),
        "topic" in about
          ? eq(deliveries.topic, about.topic)
          : and(eq(deliveries.caseId, about.caseId), isNotNull(deliveries.topic)),
        inArray(deliveries.state, ["queued", "failed", "not_sent"]),
      ),
    );
}
