import { type Catalog, type Day, dayOf, type Text, verbatim } from "@prokura/core";
import { retainedSubmissions, type Sql, submissions } from "@prokura/db";
import { and, eq, isNotNull, sql } from "drizzle-orm";

export interface Kept {
  id: string;
  title: Text;
  reference: string | null;
  until: Day;
  basis: string;
  /** A year of the books, and no submission. */
  isBook?: boolean;
}

/** For a kind of submission that the catalog no longer knows. */
const longest = { years: 10, basis: "§ 147 AO" };

/** What would outlive the company today. A period runs from the end of the year (§ 257(5) HGB). */
export async function mustBeKept(tx: Sql, catalog: Catalog, companyId: string): Promise<Kept[]> {
  const { id, kind, reference, submittedAt } = submissions;
  const rows = await tx
    .select({ id, kind, reference, submittedAt })
    .from(submissions)
    .where(and(eq(submissions.companyId, companyId), isNotNull(submittedAt)))
    .orderBy(submittedAt);
  return rows.flatMap(({ kind, submittedAt, ...row }) => {
    const { title = verbatim(kind), retention = longest } = catalog.submissions.get(kind)?.submission ?? {};
    if (retention === "none" || !submittedAt) return [];
    const until = `${Number(dayOf(submittedAt).slice(0, 4)) + retention.years}-12-31`;
    return until < dayOf(new Date()) ? [] : [{ ...row, title, until, basis: retention.basis }];
  });
}

/** Copies a submission, its delivery or filing, and its files to where the application cannot see them. */
export async function retain(tx: Sql, companyId: string, { id, until }: Kept): Promise<void> {
  await tx.insert(retainedSubmissions).values({
    id,
    companyId,
    keepUntil: until,
    submission: sql`(select to_jsonb(submissions) from submissions where id = ${id})`,
    // The milestones of a filing's case say how staff identified the person (§ 87d(2) AO).
    delivery: sql`coalesce(
      (select to_jsonb(deliveries) from deliveries where submission_id = ${id}),
      (select to_jsonb(filings) || jsonb_build_object('passed', (select passed from cases where submission_id = ${id}))
       from filings where submission_id = ${id}))`,
  });
  await tx.execute(
    sql`insert into retained_files (submission_id, file_name, content_type, bytes)
        select submissions.id, listed ->> 'fileName', stored.content_type, stored.bytes
        from submissions cross join jsonb_array_elements(submissions.files) listed
        join files stored on stored.id = (listed ->> 'fileId')::uuid
        where submissions.id = ${id}
        union all
        select submission_id, 'Protokoll.pdf', stored.content_type, stored.bytes
        from filings join files stored on stored.id = protocol_file_id where submission_id = ${id}`,
  );
}
