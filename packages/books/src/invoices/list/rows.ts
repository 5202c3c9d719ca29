import type { Context } from "@prokura/core";
import { type Invoice, rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { monthStart } from "../../paper/months";
import { allOf, arrayOf, begunWithin, within } from "./conditions";
import type { InvoiceFilter } from "./filter";
import type { Hits } from "./search";

export interface InvoiceRow
  extends Pick<
    Invoice,
    "id" | "number" | "kind" | "status" | "issuedOn" | "dueOn" | "currency" | "gross" | "open"
  > {
  client: string;
  isImported: boolean;
  /** The subject, or else the first line. */
  about: string | null;
  /** Microseconds since 1970. */
  begun: string;
}

/** Conditions and an order that one of the indexes of `invoices` holds. */
export interface Walk {
  where: SQL;
  order: SQL;
}

export function draftWalk(filter: InvoiceFilter): Walk {
  const { after } = filter;
  const afterDraft =
    after && "id" in after
      ? sql`(created_at, id) < (to_timestamp(0) + ${`${after.begun} microseconds`}::text::interval, ${after.id}::uuid)`
      : undefined;
  return {
    where: allOf(sql`status = 'draft'`, begunWithin(filter), afterDraft),
    order: sql`created_at desc, id desc`,
  };
}

/** The longest overdue come first. Within a period, as everywhere else, the newest do. */
export function isByDueDay({ status, from, to }: InvoiceFilter): boolean {
  return status === "overdue" && !from && !to;
}

export function issuedWalk(filter: InvoiceFilter): Walk {
  const { status, after, today } = filter;
  const key = after && "day" in after ? sql`(${after.day}::date, ${after.number})` : undefined;
  // A literal, since a prepared statement's plan can use a partial index only then.
  const hasStatus = sql.raw(`status = '${status === "overdue" ? "open" : status}'`);
  const where = allOf(
    status === "all" ? sql`issued_on is not null` : hasStatus,
    status === "overdue" ? sql`due_on < ${today}` : undefined,
    within(sql`issued_on`, filter),
  );
  return isByDueDay(filter)
    ? { where: allOf(where, key && sql`(due_on, number) > ${key}`), order: sql`due_on, number` }
    : {
        where: allOf(where, key && sql`(issued_on, number) < ${key}`),
        order: sql`issued_on desc, number desc`,
      };
}

interface Reach {
  clientId?: string;
  hits?: Hits;
  singleIds?: string[];
  limit: number;
}

/** The first `limit` of each kind of hit are merged, so none is read to its end. */
export async function readRows(
  { tx, actor: { companyId } }: Context,
  { where, order }: Walk,
  { clientId, hits, singleIds = [], limit }: Reach,
): Promise<InvoiceRow[]> {
  const firstFew = sql`order by ${order} limit ${sql.raw(String(limit))}`;
  const run = (narrowing?: SQL, source: SQL = sql`invoices`): SQL =>
    sql`(select id, number, issued_on, due_on, created_at from ${source}
         where ${allOf(where, narrowing, clientId ? sql`client_id = ${clientId}` : undefined)} ${firstFew})`;
  const inCompany = sql`company_id = ${companyId}`;
  const runs = hits
    ? [
        ...hits.series.map(({ name, from, to }) =>
          run(
            sql`${inCompany} and series = ${name} and issued_on >= ${from} and issued_on < ${monthStart(to, 1)}`,
          ),
        ),
        hits.clientIds.length > 0 &&
          sql`(select hit.* from unnest(${arrayOf(hits.clientIds, "uuid")}) fitting,
               lateral ${run(sql`client_id = fitting`)} hit)`,
        singleIds.length > 0 &&
          run(
            undefined,
            sql`(select * from invoices where id = any(${arrayOf(singleIds, "uuid")}) offset 0) single`,
          ),
      ].filter((one) => typeof one === "object")
    : [run(inCompany)];
  if (runs.length === 0) return [];
  return rowsOf(
    tx,
    sql`select id, number, kind, status, currency, gross, open, issued_on::text as "issuedOn", due_on::text as "dueOn",
          (select name from clients where id = client_id) as client, import_id is not null as "isImported",
          left(coalesce(terms ->> 'subject', terms #>> '{lines,0,description}'), 80) as about,
          (extract(epoch from created_at) * 1000000)::bigint::text as begun
        from invoices where id = any(array(select id from (${sql.join(runs, sql` union `)}) merged ${firstFew}))
        order by ${order}`,
  );
}
