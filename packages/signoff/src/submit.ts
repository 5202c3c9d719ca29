import { type Context, isReady, orRefused, type Refused, reading, refuse, writing } from "@prokura/core";
import { filings, type SubmittedFile, submissions } from "@prokura/db";
import { type Platform, storeFile } from "@prokura/services";
import { eq } from "drizzle-orm";
import { refuseIfTooMany } from "./daily-limit";
import { queueDelivery } from "./deliver";
import { receiveCase } from "./desk/receive";
import { queueForElster } from "./elster/send";
import { type Person, refuseWithoutPassword } from "./person";
import { type Sealed, seal } from "./preview";
import { type Rendered, withDocuments } from "./render-documents";
import { loadSubmission, referenceOf, type Stored, withSubmission } from "./stored-submission";

export interface Press {
  submissionId: string;
  /** Of the snapshot that was on the page. */
  hash: string;
  /** The person has given their password just now. */
  passwordGiven: boolean;
}

export type Submitted = { outcome: "submitted" } | Refused;

const stale = {
  answers: {
    de: "Die Angaben haben sich geändert, seit diese Seite geöffnet wurde. Es wurde nichts gesendet. Prüfen Sie den neuen Stand.",
    en: "The answers have changed since this page was opened. Nothing was sent. Check them as they stand now.",
  },
  transfer: {
    de: "Diese Überweisung hat sich geändert, seit die Seite geöffnet wurde. Es wurde keine Datei erstellt. Prüfen Sie den neuen Stand.",
    en: "This transfer has changed since the page was opened. No file was made. Check it as it stands now.",
  },
  mail: {
    de: "Diese E-Mail hat sich geändert, seit die Seite geöffnet wurde, und wurde deshalb nicht gesendet. Prüfen Sie den neuen Stand.",
    en: "This email has changed since the page was opened, and so was not sent. Check it as it stands now.",
  },
};

/** Stores snapshot, documents, audit entry and delivery in one transaction, once. Nothing is sent from here. */
export async function submit(platform: Platform, person: Person, press: Press): Promise<Submitted> {
  const result = await orRefused(async () => {
    const { stored, sealed, access } = await withSubmission(
      platform,
      person,
      press.submissionId,
      async (context, stored, access) => ({
        stored,
        access,
        sealed: await verify(platform, context, stored, press),
      }),
    );
    await withDocuments(
      stored,
      sealed,
      (work) => reading(platform, access, work),
      (rendered) =>
        writing(platform, access, { action: "submission.submit" }, (context) =>
          store(platform, context, press, rendered),
        ),
    );
    return { outcome: "submitted" } as const;
  });
  const isRepeat = result.outcome === "refused" && result.problems[0]?.code === "pressedAgain";
  return isRepeat ? { outcome: "submitted" } : result;
}

async function store(platform: Platform, context: Context, press: Press, rendered: Rendered): Promise<void> {
  const { tx, actor } = context;
  // Again, under the company's lock: the record may have changed while the documents were rendered.
  const stored = await loadSubmission(platform, tx, actor.companyId, press.submissionId);
  const { snapshot, hash, sendsMail, staff, way } = await verify(platform, context, stored, press);
  const { companyId, id: submissionId } = stored.row;
  const files: SubmittedFile[] = [];
  for (const { bytes, contentType, ...file } of rendered.documents) {
    files.push({
      ...file,
      fileId: await storeFile(tx, { companyId, contentType, bytes }),
    });
  }
  for (const { kind, fileName, fileId } of snapshot.enclosures ?? []) files.push({ kind, fileName, fileId });
  const signing = {
    reference: await referenceOf(context, stored, snapshot),
    submittedBy: actor.userId,
    submittedAt: rendered.at,
    handedOver: staff !== undefined,
    heldForStaff: staff === "check",
  };
  await tx
    .update(submissions)
    .set({ snapshot, hash, files, ...signing })
    .where(eq(submissions.id, submissionId));
  const caseId = await receiveCase(context, { ...stored, row: { ...stored.row, ...signing, snapshot } });
  const { kind, goesTo, bank } = stored.submission;
  if (goesTo && way)
    await tx.insert(filings).values({ companyId, submissionId, kind, goesTo, way, state: "ready" });
  else if (!bank && !signing.heldForStaff)
    await queueDelivery(context, { submissionId, caseId }, { sendsMail });
  if (way === "elster") await queueForElster(context, submissionId);
  await stored.submission.onSubmit?.(context, {
    id: submissionId,
    at: rendered.at,
    data: snapshot.data,
    sendsMail,
  });
}

async function verify(platform: Platform, context: Context, stored: Stored, press: Press): Promise<Sealed> {
  if (stored.row.submittedAt) {
    refuse(stored.row.hash === press.hash ? "pressedAgain" : "alreadySubmitted", {
      de: "Das wurde bereits von einer anderen Seite aus abgeschlossen. Es ging nichts ein zweites Mal hinaus. Die Angaben, die gelten, stehen im Beleg.",
      en: "This had already been submitted from another page. Nothing went out a second time. The receipt shows the answers that stand.",
    });
  }
  const sealed = await seal(platform, context, stored);
  if (sealed.hash !== press.hash) {
    const { mail, transfer } = sealed.snapshot;
    refuse("stalePreview", stale[mail ? "mail" : transfer ? "transfer" : "answers"]);
  }
  if (!isReady(sealed.snapshot)) {
    refuse("incomplete", { de: "Es fehlen noch Angaben.", en: "Some answers are still missing." });
  }
  if (stored.submission.asksPassword && !press.passwordGiven) refuseWithoutPassword();
  await refuseIfTooMany(context, stored.submission);
  return sealed;
}
