import { type Context, dayOf, eachLocale, recordFiling, updateFiling } from "@prokura/core";
import type { FilingError } from "@prokura/db";
import { type Platform, queueLetter, storeFile } from "@prokura/services";
import type { Stored } from "../stored-submission";
import { type Cause, troubleWords } from "./words";

export async function recordSent(
  context: Context,
  submissionId: string,
  { ticket, protocol: bytes }: { ticket: string; protocol?: Uint8Array },
): Promise<void> {
  const {
    tx,
    actor: { companyId },
  } = context;
  const protocolFileId = bytes && (await storeFile(tx, { companyId, contentType: "application/pdf", bytes }));
  const proof = { handedInOn: dayOf(new Date()), proof: ticket, protocolFileId };
  await recordFiling(context, submissionId, { ...proof, recordedBy: "elster" });
}

export interface Failure {
  state: "rejected" | "uncertain";
  cause: Cause;
  errors?: FilingError[];
}

/** The founder may have left the page believing it sent, so they get a mail too. */
export async function recordFailure(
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
    topic: `elster:${row.id}:${attempt}:${failure.cause}`,
    subject: eachLocale((locale) => `${title[locale]}: ${submission.title[locale]} (${row.reference})`),
    text: eachLocale((locale) => `${text[locale]}\n\n${context.url(`/submissions/${row.id}`)}\n`),
  };
  await queueLetter(context, letter, { sendsMail: settings.smtp !== undefined });
}
