import { type Context, type Day, dayOf, mailsAtOnce, refuse } from "@prokura/core";
import { deliveries, invoices, submissions } from "@prokura/db";
import { and, eq, exists, inArray, isNotNull, isNull, lt, notExists, or, type SQL, sql } from "drizzle-orm";
import { mailKinds } from "../sending/sendings";

export function isOverdue(today: Day): SQL | undefined {
  return and(eq(invoices.status, "open"), lt(invoices.dueOn, today));
}

/**
 * Overdue invoices whose last reminder has run out and was not the final one, the oldest first.
 * Those with a draft come last, so that asking again reaches the rest.
 */
export async function dueForReminder({ tx, actor }: Context): Promise<{ ids: string[]; more: number }> {
  const today = dayOf(new Date());
  const { companyId, kind, subject, snapshot, submittedAt } = submissions;
  const isItsReminder = and(
    eq(companyId, actor.companyId),
    eq(kind, mailKinds.reminder),
    eq(subject, sql`${invoices.id}::text`),
  );
  const holdingBack = tx
    .select({ subject })
    .from(submissions)
    .innerJoin(deliveries, eq(deliveries.submissionId, submissions.id))
    .where(
      and(
        isItsReminder,
        or(
          inArray(deliveries.state, ["queued", "sending", "sent", "uncertain"]),
          isNotNull(deliveries.byHandAt),
        ),
        sql`(${snapshot} #>> '{data,demand,payBy}' >= ${today} or ${snapshot} #>> '{data,demand,stage}' = '3')`,
      ),
    );
  const hasDraft = exists(
    tx
      .select({ subject })
      .from(submissions)
      .where(and(isItsReminder, isNull(submittedAt))),
  );
  const rows = await tx
    .select({ id: invoices.id, count: sql<number>`count(*) over ()`.mapWith(Number) })
    .from(invoices)
    .where(and(eq(invoices.companyId, actor.companyId), isOverdue(today), notExists(holdingBack)))
    .orderBy(hasDraft, invoices.dueOn, invoices.number)
    .limit(mailsAtOnce);
  if (rows[0]) return { ids: rows.map(({ id }) => id), more: rows[0].count - rows.length };
  refuse("nothingDue", {
    de: "Zurzeit steht keine Mahnung an: Nichts ist überfällig, oder die gesetzten Fristen laufen noch, oder die letzte Mahnung ist schon versandt.",
    en: "No reminder is due at present: nothing is overdue, or the deadlines that were set still run, or the final notice has been sent.",
  });
}
