import type { Catalog } from "@prokura/core";
import { companies, members, type Proposal, proposals, type Role, type Sql, submissions } from "@prokura/db";
import type { Platform } from "@prokura/services";
import { and, count, desc, eq, gt, inArray, isNull, ne, notInArray, sql } from "drizzle-orm";
import { isParty, naming, type Roster } from "./deciders";
import { mailKinds } from "./stored-submission";

export const inboxLimits = { waiting: 200, drafts: 30, mails: 5, recent: 10 };

/** A transaction across a person's companies. The `inbox_` policies say what it may see of them. */
export function acrossCompanies<Result>(
  { db }: Platform,
  userId: string,
  work: (tx: Sql) => Promise<Result>,
): Promise<Result> {
  return db.transaction({ userId, readOnly: true }, async (tx) => {
    await tx.execute(
      sql`select set_config('prokura.inbox', coalesce(array_agg(company_id), '{}')::text, true)
          from members where user_id = ${userId}`,
    );
    return work(tx);
  });
}

export interface Waiting {
  rosterAt(companyId: string): Roster;
  /** By id. */
  companyNames: Record<string, string | null>;
  pending: Proposal[];
  drafts: { id: string; companyId: string; kind: string }[];
  /** A company's own mails, of which there may be hundreds, and the latest few of them. */
  mails: { companyId: string; count: number; latest: string[] }[];
}

/** Four queries, however many companies. */
export async function loadWaiting(tx: Sql, catalog: Catalog, userId: string): Promise<Waiting> {
  const rosters = new Map<string, Map<string, Role>>();
  const companyNames: Waiting["companyNames"] = {};
  const people = await tx
    .select({ member: members, company: companies.name })
    .from(members)
    .innerJoin(companies, eq(companies.id, members.companyId));
  for (const { member, company } of people) {
    rosters.set(
      member.companyId,
      (rosters.get(member.companyId) ?? new Map()).set(member.userId, member.role),
    );
    companyNames[member.companyId] = company;
  }
  const rosterAt = (companyId: string): Roster => rosters.get(companyId) ?? new Map();

  const pending = await tx
    .select()
    .from(proposals)
    .where(and(naming(userId), eq(proposals.status, "pending")))
    .orderBy(proposals.createdAt)
    .limit(inboxLimits.waiting);
  const isOwnDraft = and(eq(submissions.preparedBy, userId), isNull(submissions.submittedAt));
  const mails = await tx
    .select({
      companyId: submissions.companyId,
      count: count(),
      latest: sql<string[]>`to_jsonb((array_agg(id order by created_at desc))[1:${inboxLimits.mails}])`,
    })
    .from(submissions)
    .where(and(isOwnDraft, inArray(submissions.kind, mailKinds(catalog))))
    .groupBy(submissions.companyId);
  const drafts = await tx
    .select({ id: submissions.id, companyId: submissions.companyId, kind: submissions.kind })
    .from(submissions)
    .where(and(isOwnDraft, notInArray(submissions.kind, mailKinds(catalog))))
    .orderBy(desc(submissions.createdAt))
    .limit(inboxLimits.drafts);
  return {
    rosterAt,
    companyNames,
    drafts,
    mails,
    pending: pending.filter((row) => isParty(row, userId, rosterAt(row.companyId))),
  };
}

export async function loadRecent(tx: Sql, userId: string, { rosterAt }: Waiting): Promise<Proposal[]> {
  const rows = await tx
    .select()
    .from(proposals)
    .where(
      and(
        naming(userId),
        ne(proposals.status, "replaced"),
        gt(proposals.decidedAt, sql`now() - interval '14 days'`),
      ),
    )
    .orderBy(desc(proposals.decidedAt))
    .limit(inboxLimits.recent);
  return rows.filter((row) => isParty(row, userId, rosterAt(row.companyId)));
}
