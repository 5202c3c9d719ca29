import type { Context } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { allOf, arrayOf, begunWithin, within } from "./conditions";
import type { InvoiceFilter } from "./filter";
import { draftWalk, issuedWalk, type Walk } from "./rows";
import { type Hits, ofSeries } from "./search";
import type { Part } from "./totals";

export interface Singles {
  /** Of those that the kept sums of the search's series and clients leave out. */
  parts: Part[];
  /** Those that can be on the page. */
  ids: string[];
}

/** The invoices found by number or amount have no kept sums, so each is read: once, for totals and page alike. */
export async function readSingles(
  { tx }: Context,
  filter: InvoiceFilter,
  hits: Hits | undefined,
  limit: number,
): Promise<Singles> {
  const none = { parts: [], ids: [] };
  if (!hits?.singles) return none;
  const isCounted = allOf(
    sql`case when status = 'draft' then ${begunWithin(filter)} else ${within(sql`issued_on`, filter)} end`,
    filter.client && sql`client_id = ${filter.client.id}`,
    sql`(${ofSeries(hits)}) is not true and client_id <> all(${arrayOf(hits.clientIds, "uuid")})`,
  );
  const sums = sql`count(*), sum(gross_euros) as gross, sum(open_euros) as open from hit`;
  const firstOf = ({ where, order }: Walk): SQL =>
    sql`array(select id from hit where ${where} order by ${order} limit ${limit})`;
  const [found = none] = await rowsOf<Singles>(
    tx,
    sql`with hit as materialized (select * from ${hits.singles} where ${isCounted})
        select coalesce(json_agg(part), '[]') as parts,
          to_json(${firstOf(draftWalk(filter))} || ${firstOf(issuedWalk(filter))}) as ids
        from (
          select status, ${sums} group by status
          union all select 'notYetDue', ${sums} where status = 'open' and due_on >= ${filter.today} having count(*) > 0
        ) part`,
  );
  return found;
}
