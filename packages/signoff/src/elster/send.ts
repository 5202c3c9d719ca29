import {
  type Access,
  type Context,
  defineJob,
  noting,
  orRefused,
  refuseAsNotFound,
  updateFiling,
  writing,
} from "@prokura/core";
import { type Filing, filings } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { loadSubmission, type Signed } from "../stored-submission";
import { mappingOf } from "./check";
import { documentOf } from "./document";
import { type Failure, recordFailure, recordSent } from "./outcome";
import { placeErrors } from "./place-errors";
import { isPinRefused, provenChannel, switchOff } from "./switch";

export const sendThroughElster = defineJob({
  name: "send-through-elster",
  payload: z.object({ companyId: z.uuid(), submissionId: z.uuid() }),
  // One at a time, so that a wrong PIN is tried once.
  concurrency: 1,
  // A further try never sends again: it finds "sending", and says that nobody knows.
  retries: 10,
  run: (platform: Platform, { payload }) => send(platform, payload.companyId, payload.submissionId),
});

export async function queueForElster(context: Context, submissionId: string): Promise<void> {
  const { tx, jobs, actor } = context;
  await updateFiling(context, submissionId, { state: "queued", cause: null, errors: null });
  await jobs.enqueue(tx, sendThroughElster, { companyId: actor.companyId, submissionId });
}

async function send(platform: Platform, companyId: string, submissionId: string): Promise<void> {
  const access: Access = { actor: { companyId, userId: null, via: "job", actions: [] }, roles: [] };
  // Refused where the company has been deleted.
  const claimed = await orRefused(() =>
    noting(platform, access, (context) => claim(platform, context, submissionId)),
  );
  if (!claimed || "outcome" in claimed) return;
  const { stored, attempt, form, sections, channel } = claimed;
  const answer = await channel.eric.send(documentOf(form, channel));

  if (answer.outcome === "sent") {
    // In the log first, so that it outlasts a database that fails just now.
    platform.log.info({ submissionId, ticket: answer.ticket }, "ELSTER took a form");
    return writing(platform, access, { action: "filing.record" }, (context) =>
      recordSent(context, submissionId, answer),
    );
  }

  const { outcome, cause, code } = answer;
  platform.log.error({ submissionId, outcome, cause, code }, "ELSTER did not confirm a form");
  if (isPinRefused(cause)) await platform.db.transaction(access.actor, switchOff);
  const errors = placeErrors(answer.errors, form, sections);
  const failure: Failure = { state: outcome === "refused" ? "rejected" : "uncertain", cause, errors };
  await noting(platform, access, async (context) => {
    // A slow attempt may have been given up for lost. It still knows best, unless a person has settled it.
    const { state, attempts } = await lockFiling(context, submissionId);
    const isOpen = attempts === attempt && (state === "sending" || state === "uncertain");
    if (isOpen) await recordFailure(platform, context, stored, failure, attempt);
  });
}

/** Stores "sending" before anything leaves. Whoever finds it so cannot know the outcome. */
async function claim(platform: Platform, context: Context, submissionId: string) {
  const { state, attempts } = await lockFiling(context, submissionId);
  const stored = await loadSubmission(platform, context.tx, context.actor.companyId, submissionId);
  const fail = (failure: Failure): Promise<void> =>
    recordFailure(platform, context, stored, failure, attempts);
  if (state === "sending") return fail({ state: "uncertain", cause: "interrupted" });
  if (state !== "queued") return;
  const mapping = mappingOf(stored.submission);
  const { data, sections } = stored.row.snapshot as Signed;
  const proven = mapping && (await provenChannel(platform, context.tx, mapping, data));
  if (!proven) return fail({ state: "rejected", cause: "switchedOff" });
  const { channel, form } = proven;
  // An upgrade may have come between Submit and now.
  if (form.unplaced.length > 0) return fail({ state: "rejected", cause: "schema" });
  await updateFiling(context, submissionId, { state: "sending", attempts: attempts + 1 });
  return { stored, attempt: attempts + 1, form, sections, channel };
}

async function lockFiling({ tx }: Context, submissionId: string): Promise<Filing> {
  const [filing] = await tx
    .select()
    .from(filings)
    .where(eq(filings.submissionId, submissionId))
    .for("update");
  return filing ?? refuseAsNotFound();
}
