import {
  anyRole,
  mailsAtOnce,
  orRefused,
  type Refused,
  reading,
  refuse,
  refuseAsNotFound,
} from "@prokura/core";
import { submissions } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, eq, inArray, isNull } from "drizzle-orm";
import { type Person, requirePerson } from "./person";
import type { Preview } from "./preview";
import { type Receipt, viewSubmission } from "./receipt";
import { mailKinds, withSubmission } from "./stored-submission";
import { type Press, type Submitted, submit } from "./submit";

/** `gone`: a draft whose record no longer exists. */
export type MailView = { id: string } & (Preview | Receipt | { stage: "gone" });

/** The business's own mails among `ids`, in their order; without any, the drafts that wait for this person. */
export async function viewMails(platform: Platform, person: Person, ids?: string[]): Promise<MailView[]> {
  requirePerson(person);
  const { id, companyId, kind, preparedBy, submittedAt, createdAt } = submissions;
  const asked = ids && [...new Set(ids)].slice(0, mailsAtOnce);
  const rows = await reading(platform, { actor: person, roles: anyRole }, ({ tx, catalog }) =>
    tx
      .select({ id })
      .from(submissions)
      .where(
        and(
          eq(companyId, person.companyId),
          inArray(kind, mailKinds(catalog)),
          asked ? inArray(id, asked) : and(eq(preparedBy, person.userId), isNull(submittedAt)),
        ),
      )
      .orderBy(createdAt, id)
      .limit(mailsAtOnce),
  );
  const found = rows.map((row) => row.id);
  const views: MailView[] = [];
  for (const id of asked?.filter((one) => found.includes(one)) ?? found) {
    const view = await orRefused(() => viewSubmission(platform, person, id));
    if ("stage" in view) views.push({ id, ...view });
    else views.push(await withSubmission(platform, person, id, async () => ({ id, stage: "gone" })));
  }
  return views;
}

export type MailPress = Pick<Press, "submissionId" | "hash">;

const fault: Refused = {
  outcome: "refused",
  problems: [
    {
      code: "fault",
      message: {
        de: "Bei dieser E-Mail ist ein Fehler aufgetreten. Versuchen Sie es noch einmal; doppelt geht nichts hinaus.",
        en: "Something went wrong with this email. Try again; nothing goes out twice.",
      },
    },
  ],
};

/** Each by its own hash and in its own transaction, so that one refusal holds up no other. */
export async function submitMails(
  platform: Platform,
  person: Person,
  presses: MailPress[],
): Promise<(Submitted & { submissionId: string })[]> {
  if (presses.length > mailsAtOnce) {
    refuse("tooManyMails", {
      de: `Senden Sie höchstens ${mailsAtOnce} E-Mails auf einmal.`,
      en: `Send at most ${mailsAtOnce} emails at once.`,
    });
  }
  const outcomes = [];
  for (const { submissionId, hash } of presses) {
    const result = await orRefused(async () => {
      // Anything else has a declaration, which is made on its own page.
      await withSubmission(platform, person, submissionId, async (_, { submission }) => {
        if (!submission.correspondence) refuseAsNotFound();
      });
      return submit(platform, person, { submissionId, hash, passwordGiven: false });
    }).catch((err) => {
      platform.log.error({ err }, "A mail could not be submitted");
      return fault;
    });
    outcomes.push({ submissionId, ...result });
  }
  return outcomes;
}
