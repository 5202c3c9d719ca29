import { type AuditEntry, auditEntries, changes, users } from "@prokura/db";
import { and, asc, desc, eq, exists, gte, inArray, lt, lte, or, sql } from "drizzle-orm";
import type { Context } from "../action";
import type { Via } from "../actor";
import type { Day } from "../calendar";
import { ourStaff } from "../desk/words";
import type { ChangeLine } from "../report";
import { type Text, verbatim } from "../text";
import { deeds } from "./deeds";
import { type DescribedChange, describeChanges } from "./describe-changes";
import { frozenRevisions } from "./frozen-revisions";
import { mayUndo } from "./take-back";
import { undoneRevisions } from "./undone";

export interface HistoryFilter {
  userId?: string;
  via?: Via;
  action?: string;
  recordId?: string;
  conversationId?: string;
  from?: Day;
  to?: Day;
  /** Only revisions below this one. */
  before?: number;
  limit: number;
}

export interface HistoryEntry
  extends Pick<AuditEntry, "revision" | "action" | "via" | "conversationId" | "reverts"> {
  at: Date;
  label: Text;
  by: Text;
  /** `isOwn`: requester and approver are one person. */
  approval?: { gate: "confirm" | "review"; by: Text; isOwn: boolean };
  records: { id: string; title: Text; lines: ChangeLine[] }[];
  undo: "possible" | "done" | "never";
}

const withoutLogin: Partial<Record<Via, Text>> = {
  guest: { de: "Ein Gast", en: "A guest" },
  job: verbatim("Prokura"),
  ops: ourStaff,
};
const deleted = { de: "Gelöschtes Konto", en: "A deleted account" };

/** The ids and labels of the writes that this role may see: those of the rooms it may use, and the deeds. */
export function visibleWrites({ catalog, role }: Context): Map<string, Text> {
  const actions = [...catalog.actions.values()].filter(
    ({ action, room }) => action.writes && role && room.roles.includes(role),
  );
  return new Map([
    ...actions.map(({ action }): [string, Text] => [action.id, action.label]),
    ...Object.entries(deeds),
  ]);
}

/** Newest first. A save that changed nothing is left out. */
export async function readHistory(context: Context, filter: HistoryFilter): Promise<HistoryEntry[]> {
  const { tx, actor, catalog } = context;
  const labels = visibleWrites(context);
  const entries = await tx
    .select()
    .from(auditEntries)
    .where(matching(context, filter, [...labels.keys()]))
    .orderBy(desc(auditEntries.revision))
    .limit(filter.limit);
  const revisions = entries.map(({ revision }) => revision);
  if (revisions.length === 0) return [];

  const names = await namesIn(context, entries);
  const made = await tx
    .select()
    .from(changes)
    .where(and(eq(changes.companyId, actor.companyId), inArray(changes.revision, revisions)))
    .orderBy(asc(changes.id));
  const described = await describeChanges(context, made);
  const undone = await undoneRevisions(context, Math.min(...revisions));
  const frozen = await frozenRevisions(context, Math.min(...revisions));

  return entries.map((entry) => {
    const { revision, action, via, conversationId, reverts, userId, gate, approvedBy } = entry;
    const found = catalog.actions.get(entry.amountsTo ?? action);
    const isOpen = found && mayUndo(found, context) && !frozen.includes(revision);
    return {
      revision,
      action,
      via,
      conversationId,
      reverts,
      at: entry.createdAt,
      label: labels.get(action) ?? verbatim(action),
      by: (userId ? names.get(userId) : withoutLogin[via]) ?? deleted,
      approval: gate
        ? {
            gate,
            by: approvedBy ? (names.get(approvedBy) ?? deleted) : ourStaff,
            isOwn: approvedBy === userId,
          }
        : undefined,
      records: byRecord(described.filter((change) => change.revision === revision)),
      undo: undone.includes(revision) ? "done" : isOpen ? "possible" : "never",
    };
  });
}

/** Not a join, which the planner may run, with its row policies, for the whole trail before it takes a page. */
async function namesIn({ tx }: Context, entries: AuditEntry[]): Promise<Map<string | null, Text>> {
  const ids = new Set(entries.flatMap(({ userId, approvedBy }) => [userId ?? [], approvedBy ?? []].flat()));
  const people = await tx
    .select({ id: users.id, name: users.name })
    .from(users)
    .where(inArray(users.id, [...ids]));
  return new Map(people.map(({ id, name }) => [id, verbatim(name)]));
}

function matching({ tx, actor }: Context, filter: HistoryFilter, visible: string[]): ReturnType<typeof and> {
  const { companyId, revision, action, amountsTo, userId, via, createdAt } = auditEntries;
  const day = sql`(${createdAt} at time zone 'Europe/Berlin')::date`;
  const ownChanges = and(eq(changes.companyId, companyId), eq(changes.revision, revision));
  const changed = (rowId?: string): ReturnType<typeof exists> =>
    exists(
      tx
        .select({ id: changes.id })
        .from(changes)
        .where(and(ownChanges, rowId ? eq(changes.rowId, rowId) : undefined)),
    );
  return and(
    eq(companyId, actor.companyId),
    inArray(sql`coalesce(${amountsTo}, ${action})`, visible),
    filter.recordId ? changed(filter.recordId) : or(changed(), inArray(action, Object.keys(deeds))),
    filter.userId ? eq(userId, filter.userId) : undefined,
    filter.conversationId ? eq(auditEntries.conversationId, filter.conversationId) : undefined,
    filter.via && eq(via, filter.via),
    filter.action ? eq(action, filter.action) : undefined,
    filter.from ? gte(day, filter.from) : undefined,
    filter.to ? lte(day, filter.to) : undefined,
    filter.before ? lt(revision, filter.before) : undefined,
  );
}

function byRecord(described: DescribedChange[]): HistoryEntry["records"] {
  const records = new Map<string, HistoryEntry["records"][number]>();
  for (const { rowId: id, record: title, lines } of described) {
    records.set(id, { id, title, lines: [...(records.get(id)?.lines ?? []), ...lines] });
  }
  return [...records.values()];
}

/** Everyone who has written here and still has an account, for a filter. */
export function peopleInHistory({ tx }: Context): Promise<{ id: string; name: string }[]> {
  const wrote = tx
    .select({ userId: auditEntries.userId })
    .from(auditEntries)
    .where(eq(auditEntries.userId, users.id));
  return tx.select({ id: users.id, name: users.name }).from(users).where(exists(wrote)).orderBy(users.name);
}
