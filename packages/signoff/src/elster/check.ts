import {
  type Context,
  dayOf,
  type ElsterMapping,
  fingerprint,
  isReady,
  noting,
  orRefused,
  type Snapshot,
  type Submission,
  type Text,
} from "@prokura/core";
import { elsterChecks, type FilingError } from "@prokura/db";
import type { EricCause, Platform } from "@prokura/services";
import { and, eq } from "drizzle-orm";
import type { Person } from "../person";
import { withSubmission } from "../stored-submission";
import { documentOf } from "./document";
import { placeErrors } from "./place-errors";
import { provenChannel } from "./switch";
import { causeWords, checkWords } from "./words";

/**
 * ERiC's verdict chooses the way and never stands before Submit. So `readyToSubmit` is true to Submit without
 * a call of ERiC, and a fault in ERiC or in our XML keeps nobody from a deadline.
 */
export interface ElsterCheck {
  passed: boolean;
  text: Text;
  errors: FilingError[];
  /** The paths of answers that we cannot send. */
  unplaced: string[];
}

/** What ERiC would say again of the same document. */
const lasting: EricCause[] = ["rules", "schema", "unknownOffice", "outdated"];

export function mappingOf(submission: Submission): ElsterMapping | undefined {
  return submission.goesTo && submission.elster;
}

/** Undefined unless these answers could go through ELSTER, as far as the installation is concerned. */
async function examine(
  platform: Platform,
  { tx, actor }: Context,
  submission: Submission,
  snapshot: Snapshot,
) {
  const mapping = isReady(snapshot) ? mappingOf(submission) : undefined;
  const proven = mapping && (await provenChannel(platform, tx, mapping, snapshot.data));
  if (!proven) return undefined;
  const { channel, form } = proven;
  const document = documentOf(form, channel);
  // Some rules compare a date with today.
  const hash = fingerprint([document, channel.identity, dayOf(new Date())]);
  const key = { companyId: actor.companyId, kind: submission.kind, subject: snapshot.subject, hash };
  const [verdict] = await tx
    .select()
    .from(elsterChecks)
    .where(
      and(
        eq(elsterChecks.companyId, key.companyId),
        eq(elsterChecks.kind, key.kind),
        eq(elsterChecks.subject, key.subject),
        eq(elsterChecks.hash, hash),
      ),
    );
  return { channel, form, document, key, verdict, sections: snapshot.sections };
}

/** Reads the stored verdict, and never calls ERiC. */
export async function readElsterCheck(
  platform: Platform,
  context: Context,
  submission: Submission,
  snapshot: Snapshot,
): Promise<ElsterCheck | undefined> {
  const found = await examine(platform, context, submission, snapshot);
  if (!found) return undefined;
  const { verdict, form } = found;
  const failed = { passed: false, errors: verdict?.errors ?? [], unplaced: form.unplaced };
  if (form.unplaced.length > 0) {
    const isOnlyEmail = form.unplaced.every((path) => path.endsWith(".email"));
    return { ...failed, text: isOnlyEmail ? checkWords.onlyEmail : checkWords.unplaced };
  }
  if (!verdict) return { ...failed, text: checkWords.unchecked };
  if (!verdict.cause) return { ...failed, passed: true, text: checkWords.passed };
  return { ...failed, text: verdict.errors.length > 0 ? checkWords.errors : causeWords(verdict.cause) };
}

/** Has ERiC validate a draft that it has not seen yet, between two transactions. */
export async function checkWithEric(platform: Platform, person: Person, submissionId: string): Promise<void> {
  if (!platform.eric) return;
  const due = await withSubmission(
    platform,
    person,
    submissionId,
    async (context, { row, submission }, access) => {
      if (row.submittedAt || !mappingOf(submission)) return undefined;
      const snapshot = await orRefused(() => submission.snapshot(context, submission.input.parse(row.input)));
      const found =
        "outcome" in snapshot ? undefined : await examine(platform, context, submission, snapshot);
      return found && !found.verdict && found.form.unplaced.length === 0 ? { ...found, access } : undefined;
    },
  );
  if (!due) return;

  const { channel, form, document, key, sections, access } = due;
  const answer = await channel.eric.validate(document);
  const { cause, errors } = answer.outcome === "valid" ? { cause: null, errors: [] } : answer;
  if (cause && cause !== "rules")
    platform.log.warn({ cause, form: document.dataVersion }, "ERiC did not validate");
  if (cause && !lasting.includes(cause)) return;
  const verdict = { ...key, cause, errors: placeErrors(errors, form, sections) };
  await noting(platform, access, ({ tx }) =>
    tx
      .insert(elsterChecks)
      .values(verdict)
      .onConflictDoUpdate({
        target: [elsterChecks.companyId, elsterChecks.kind, elsterChecks.subject],
        set: verdict,
      }),
  );
}
