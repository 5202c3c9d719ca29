import {
  type Access,
  type Context,
  dayOf,
  defineJob,
  eachLocale,
  isRefusal,
  noting,
  recordFiling,
  refuseAsNotFound,
  updateFiling,
  writing,
} from "@prokura/core";
import { type Filing, type FilingError, filings } from "@prokura/db";
import { type Platform, queueLetter, storeFile } from "@prokura/services";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { loadSubmission, type Signed, type Stored } from "../stored-submission";
import { mappingOf } from "./check";
import { documentOf } from "./document";
import { placeErrors } from "./place-errors";
import { isPinRefused, provenChannel, switchOff } from "./switch";
import { type Cause, troubleWords } from "./words";

export const sendThroughElster = defineJob({
  name: "send-through-elster",
  payload: z.object({ companyId: z.uuid(), submissionId: z.uuid() }),
  // One at a time, so that a wrong PIN is tried once.
  concurrency: 1,
  // A further try never sends again: it finds "sending", and says that nobody knows.
  retries: 10,
  run: (platform: Platform, { payload: { companyId, submissionId } }) =>
    send(
      platform,
      { actor: { companyId, userId: null, via: "job", actions: [] }, roles: [] },
      submissionId,
    ).catch((error) => {
      // The company has been deleted.
      if (!isRefusal(error)) throw error;
    }),
});

export async function queueForElster(context: Context, submissionId: string): Promise<void> {
  await updateFiling(context, submissionId, { state: "queued", cause: null, errors: null });
  await context.jobs.enqueue(context.tx, sendThroughElster, {
    companyId: context.actor.companyId,
    submissionId,
  });
}

async function send(platform: Platform, access: Access, submissionId: string): Promise<void> {
  const claimed = await noting(platform, access, (context) => claim(platform, context, submissionId));
  if (!claimed) return;
  const { stored, mapping, channel, attempts } = claimed;
  const { data, sections } = stored.row.snapshot as Signed;
  const form = mapping.fill(data);
  const answer = await channel.eric.send(documentOf(mapping, form, channel));

  if (answer.outcome === "sent") {
    const { ticket, protocol: bytes } = answer;
    // In the log first, so that it outlasts a database that fails just now.
    platform.log.info({ submissionId, ticket }, "ELSTER took a questionnaire");
    return writing(platform, access, { action: "filing.record" }, async (context) => {
      const file = bytes && { companyId: stored.row.companyId, contentType: "application/pdf", bytes };
      const protocolFileId = file && (await storeFile(context.tx, file));
      const proof = { handedInOn: dayOf(new Date()), proof: ticket, protocolFileId };
      await recordFiling(context, submissionId, { ...proof, recordedBy: "elster" });
    });
  }

  const { outcome, cause, code } = answer;
  platform.log.error({ submissionId, outcome, cause, code }, "ELSTER did not confirm a questionnaire");
  if (isPinRefused(cause)) await platform.db.transaction(access.actor, switchOff);
  await noting(platform, access, async (context) => {
    // A slow attempt may have been given up for lost. It still knows best, unless a person has settled it.
    const filing = await lockFiling(context, submissionId);
    if (filing.attempts !== attempts || (filing.state !== "sending" && filing.state !== "uncertain")) return;
    const errors = placeErrors(answer.errors, mapping, form.entries, sections);
    await fail(
      platform,
      context,
      stored,
      { state: outcome === "refused" ? "rejected" : "uncertain", cause, errors },
      attempts,
    );
  });
}

/** Stores "sending" before anything leaves. Whoever finds it so cannot know the outcome. */
async function claim(platform: Platform, context: Context, submissionId: string) {
  const { state, attempts } = await lockFiling(context, submissionId);
  const stored = await loadSubmission(platform, context.tx, context.actor.companyId, submissionId);
  if (state === "sending")
    await fail(platform, context, stored, { state: "uncertain", cause: "interrupted" }, attempts);
  if (state !== "queued") return undefined;
  const mapping = mappingOf(stored.submission);
  const channel = mapping && (await provenChannel(platform, context.tx, mapping));
  if (!mapping || !channel) {
    await fail(platform, context, stored, { state: "rejected", cause: "switchedOff" }, attempts);
    return undefined;
  }
  await updateFiling(context, submissionId, { state: "sending", attempts: attempts + 1 });
  return { stored, mapping, channel, attempts: attempts + 1 };
}

async function lockFiling({ tx }: Context, submissionId: string): Promise<Filing> {
  const [filing] = await tx
    .select()
    .from(filings)
    .where(eq(filings.submissionId, submissionId))
    .for("update");
  return filing ?? refuseAsNotFound();
}

interface Failure {
  state: "rejected" | "uncertain";
  cause: Cause;
  errors?: FilingError[];
}

/** The founder may have left the page believing it sent, so they get a mail too. */
async function fail(
  { settings }: Platform,
  context: Context,
  { row, submission }: Stored,
  failure: Failure,
  attempt: number,
): Promise<void> {
  await updateFiling(context, row.id, failure);
  if (!row.submittedBy) return;
  const { title, text } = troubleWords(failure.state, failure.cause);
  const letter = {
    companyId: row.companyId,
    recipientId: row.submittedBy,
    topic: `elster:${row.id}:${attempt}:${failure.state}`,
    subject: eachLocale((locale) => `${title[locale]}: ${submission.title[locale]} (${row.reference})`),
    text: eachLocale((locale) => `${text[locale]}\n\n${context.url(`/submissions/${row.id}`)}\n`),
  };
  await queueLetter(context, letter, { sendsMail: settings.smtp !== undefined });
}
