import { type Context, refuse, type Submission } from "@prokura/core";
import { submissions } from "@prokura/db";
import { and, eq, gt, inArray, notInArray, sql } from "drizzle-orm";
import { mailKinds } from "./stored-submission";

/** They guard the operator's mail server and desk. A month's invoices fit into a day, and leave room for a filing. */
const perDay = { mails: 1000, others: 60 };

export async function refuseIfTooMany(
  { tx, actor, catalog }: Context,
  { correspondence }: Submission,
): Promise<void> {
  const lastDay = and(
    eq(submissions.companyId, actor.companyId),
    gt(submissions.submittedAt, sql`now() - interval '1 day'`),
    (correspondence ? inArray : notInArray)(submissions.kind, mailKinds(catalog)),
  );
  if ((await tx.$count(submissions, lastDay)) < (correspondence ? perDay.mails : perDay.others)) return;
  refuse(
    "tooManySubmissions",
    correspondence
      ? {
          de: `Ein Unternehmen kann in 24 Stunden ${perDay.mails} E-Mails an Kunden senden. Diese bleibt vorbereitet: Senden Sie sie morgen.`,
          en: `A company can send ${perDay.mails} emails to clients in 24 hours. This one stays prepared: send it tomorrow.`,
        }
      : {
          de: `Ein Unternehmen kann an einem Tag ${perDay.others} Sendungen abschließen. Versuchen Sie es morgen wieder.`,
          en: `A company can make ${perDay.others} submissions in a day. Try again tomorrow.`,
        },
  );
}
