import { type Context, outcomeOf, verbatim } from "@prokura/core";
import { deliveries, submissions } from "@prokura/db";
import { and, desc, eq, ne, sql } from "drizzle-orm";
import { requestKind } from "../advisor/requests/progress";
import type { HomeLine } from "./line";

const most = 5;

/** The latest that failed or may have, unless the same thing has been sent again since. */
export async function failedMail({ tx, actor }: Context): Promise<HomeLine[]> {
  const { state, cause, updatedAt, byHandAt } = deliveries;
  const { id, companyId, kind, subject, submittedAt, snapshot, reference } = submissions;
  const rows = await tx
    .select({
      id,
      reference,
      to: sql<string>`${snapshot} #>> '{recipient,email}'`,
      delivery: { state, cause, updatedAt },
    })
    .from(deliveries)
    .innerJoin(submissions, eq(id, deliveries.submissionId))
    .where(
      and(
        eq(deliveries.companyId, actor.companyId),
        // That is the advisor's mail, and the request stands here in any case.
        ne(kind, requestKind),
        // The first two let the index of unsent mail answer.
        sql`${state} <> 'sent' and ${cause} is distinct from 'obsolete'`,
        sql`${state} in ('failed', 'uncertain', 'sending') and ${byHandAt} is null`,
        sql`not exists (select from submissions later where later.company_id = ${companyId}
          and later.kind = ${kind} and later.subject = ${subject} and later.submitted_at > ${submittedAt})`,
      ),
    )
    .orderBy(desc(updatedAt))
    .limit(most);
  return rows.flatMap(({ id, reference, to, delivery }) => {
    const { state } = outcomeOf(delivery);
    if (state === "sending") return [];
    const words =
      state === "failed"
        ? { de: `Eine E-Mail an ${to} ging nicht hinaus`, en: `An email to ${to} did not go out` }
        : { de: `Unklar, ob eine E-Mail an ${to} ankam`, en: `An email to ${to} may not have arrived` };
    const detail = reference ? verbatim(reference) : undefined;
    return [{ words, detail, path: `/submissions/${id}`, isUrgent: true }];
  });
}
