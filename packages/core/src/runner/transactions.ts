import {
  announcement,
  auditEntries,
  companies,
  type Database,
  type FlowRecord,
  members,
  type Role,
  type Sql,
} from "@prokura/db";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { AuditNote, Context, ReadClient } from "../action";
import type { Actor, Member } from "../actor";
import type { Catalog } from "../catalog";
import type { Audience } from "../entitlement";
import type { JobQueue } from "../job";
import { refuse, refuseAsNotFound } from "../refusal";
import { explained } from "./guard";

export interface Host {
  db: Database;
  jobs: JobQueue;
  catalog: Catalog;
  settings: { url: string };
}

/** An actor, and the audience that they must belong to. */
export interface Access extends Audience {
  actor: Actor;
}

export const anyRole: readonly Role[] = members.role.enumValues;

type Work<Result> = (context: Context) => Promise<Result>;

export function reading<Result>(host: Host, access: Access, work: Work<Result>): Promise<Result> {
  return host.db.transaction({ ...access.actor, readOnly: true }, async (tx) =>
    work(await admit(host, tx, access)),
  );
}

/** Each client in a transaction of its own, which admits the person only while they are its advisor. */
export function clientReader(host: Host, { userId, via }: Pick<Member, "userId" | "via">): ReadClient {
  return (companyId, work) => reading(host, { actor: { companyId, userId, via }, roles: ["advisor"] }, work);
}

/** The only way for an action to read beyond its company. A client's workspace has none. */
export function readerOfPractice(host: Host, access: Access): Promise<ReadClient> {
  return reading(host, access, async ({ actor, company }) =>
    company.isPractice && actor.userId !== null ? clientReader(host, actor) : refuseAsForbidden(),
  );
}

/** For what is not business state, such as proposals and chats. The database refuses the rest here. */
export function noting<Result>(host: Host, access: Access, work: Work<Result>): Promise<Result> {
  return host.db.transaction(access.actor, async (tx) => work(await admit(host, tx, access)));
}

/** One revision of the company: effect, captured changes, audit entry and jobs commit together. */
export function writing<Result>(
  host: Host,
  access: Access,
  entry: AuditNote,
  work: Work<Result>,
): Promise<Result> {
  const { companyId, userId, via, conversationId } = access.actor;
  const written = host.db.transaction(access.actor, async (tx) => {
    // The lock comes first, so that rights are read as they stand once it is held.
    await tx
      .update(companies)
      .set({ revision: sql`${companies.revision} + 1` })
      .where(eq(companies.id, companyId))
      .returning({ opened: sql`set_config('prokura.revision', ${companies.revision}::text, true)` });
    const context = await admit(host, tx, access);
    const result = await work({ ...context, entry });
    for (const { afterWrite, suits } of host.catalog.rooms) {
      if (afterWrite && (suits?.(context.company) ?? true)) await afterWrite(context);
    }
    await tx
      .insert(auditEntries)
      .values({ companyId, userId, via, conversationId, revision: context.revision, ...entry })
      .returning({ announced: announcement(companyId, "revision") });
    return result;
  });
  return written.catch((error) => Promise.reject(explained(error, host.catalog, pagesOf(host, companyId))));
}

function pagesOf({ settings }: Host, companyId: string): Context["url"] {
  return (path) => `${settings.url}/companies/${companyId}${path}`;
}

async function admit(host: Host, tx: Sql, { actor, roles, suits }: Access): Promise<Context> {
  const isActor = actor.userId === null ? sql`false` : eq(members.userId, actor.userId);
  const { revision, legalForm, notarisedOn, registerNumber, practiceOf } = companies;
  const flowsAt = (stage: FlowRecord["stage"]): SQL<string[]> => sql`array(select flow from flow_records
    where company_id = ${actor.companyId} and stage = ${stage} order by created_at desc)`;
  const [drafts, submitted] = [flowsAt("draft"), flowsAt("submitted")];
  const [found] = await tx
    .select({
      revision,
      legalForm,
      notarisedOn,
      registerNumber,
      practiceOf,
      drafts,
      submitted,
      role: members.role,
    })
    .from(companies)
    .leftJoin(members, and(eq(members.companyId, companies.id), isActor))
    .where(eq(companies.id, actor.companyId));
  if (!found) refuseAsNotFound();
  if (actor.userId !== null) {
    if (!found.role) refuseAsNotFound();
    if (!roles.includes(found.role)) refuseAsForbidden();
  }
  const company = {
    legalForm: found.legalForm,
    drafts: found.drafts,
    submitted: found.submitted,
    isNotarised: found.notarisedOn !== null,
    isRegistered: found.registerNumber !== null,
    isPractice: found.practiceOf !== null,
  };
  if (suits && !suits(company)) {
    refuse("forbidden", {
      de: "Das gibt es für ein Unternehmen dieser Art nicht.",
      en: "This does not apply to a company of this kind.",
    });
  }
  return {
    tx,
    actor,
    role: found.role,
    company,
    revision: found.revision,
    jobs: host.jobs,
    catalog: host.catalog,
    url: pagesOf(host, actor.companyId),
  };
}

export function refuseAsForbidden(): never {
  refuse("forbidden", {
    de: "Ihre Rolle in diesem Unternehmen erlaubt das nicht.",
    en: "Your role in this company does not allow this.",
  });
}
