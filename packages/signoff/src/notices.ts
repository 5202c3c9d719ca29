import { type Context, defineJob, reviewRequested } from "@prokura/core";
import { deliveries, type Proposal, proposals } from "@prokura/db";
import { noticeQueued, type Platform } from "@prokura/services";
import { and, eq, gt, sql } from "drizzle-orm";
import { letterMail, noticeMail } from "./notice-mail";
import { sendOnce } from "./send-once";

/** To one person from one company. The inbox shows every request regardless. */
const noticesPerDay = 20;

export const noticeReviewers = defineJob({
  ...reviewRequested,
  async run({ db, jobs, settings }: Platform, { payload: { companyId, proposalId } }) {
    if (!settings.smtp) return;
    await db.transaction({ companyId }, async (tx) => {
      const [proposal] = await tx.select().from(proposals).where(eq(proposals.id, proposalId));
      if (proposal?.status === "pending") await queueNotices({ tx, jobs }, proposal, proposal.deciders);
    });
  },
});

export const deliverNotice = defineJob({
  ...noticeQueued,
  retries: 5,
  run: (platform: Platform, job) =>
    sendOnce(platform, job, (tx, notice) =>
      notice.topic ? letterMail(tx, notice) : noticeMail(platform, tx, notice),
    ),
});

/** A person hears of a proposal once: a reviewer that it waits, its requester that it is decided. */
export async function queueNotices(
  { tx, jobs }: Pick<Context, "tx" | "jobs">,
  { id: proposalId, companyId }: Proposal,
  recipients: string[],
): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`notices ${companyId}`}))`);
  for (const recipientId of recipients) {
    const lastDay = and(
      eq(deliveries.companyId, companyId),
      eq(deliveries.recipientId, recipientId),
      gt(deliveries.updatedAt, sql`now() - interval '1 day'`),
    );
    if ((await tx.$count(deliveries, lastDay)) >= noticesPerDay) continue;
    const [notice] = await tx
      .insert(deliveries)
      .values({ companyId, proposalId, recipientId, state: "queued" })
      .onConflictDoNothing()
      .returning({ id: deliveries.id });
    if (notice) await jobs.enqueue(tx, deliverNotice, { companyId, noticeId: notice.id });
  }
}
