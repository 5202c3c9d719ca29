import type { Context } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { allOf, within } from "../../invoices/list/conditions";
import { hasStatus, plainConditions, rowConditions } from "./conditions";
import type { TransactionFilter } from "./filter";
import { type Page, pageOf } from "./listed";
import { beyond, newestFirst } from "./position";
import { byStatus, keptSums, keptTotals, type StatusTotal, type TransactionTotals, totalsOf } from "./totals";

export interface TransactionList extends Page {
  /** Of all pages. */
  totals: TransactionTotals;
}

interface Found {
  ids: string[];
  totals: StatusTotal[];
}

/** One page, the newest first, with the totals of all pages. */
export async function readTransactions(
  context: Context,
  filter: TransactionFilter,
  size: number,
): Promise<TransactionList> {
  const limit = sql.raw(`limit ${size + 1}`);
  const narrowing = rowConditions(filter);
  const { ids, totals } = await (narrowing
    ? byRows(context, filter, narrowing, limit)
    : bySums(context, filter, limit));
  return { ...(await pageOf(context, ids, size)), totals: totalsOf(totals) };
}

/** The sums also tell on which days to look, so a rare status or category is found as quickly as a common one. */
async function bySums(context: Context, filter: TransactionFilter, limit: SQL): Promise<Found> {
  const { companyId } = context.actor;
  const { after } = filter;
  const onDays = allOf(within(sql`starts_on`, filter), within(sql`starts_on`, { to: after?.bookedOn }));
  const rows = await rowsOf<{ id: string }>(
    context.tx,
    sql`select id from (
          select distinct starts_on from ${keptSums(companyId, "day", filter)} and ${allOf(onDays, hasStatus(filter))}
          order by starts_on desc
        ) days, lateral (
          select id, number from transactions
          where booked_on = starts_on and ${allOf(plainConditions(companyId, filter), hasStatus(filter), beyond(after))}
          order by number desc ${limit}
        ) hit
        order by starts_on desc, number desc ${limit}`,
  );
  return { ids: rows.map(({ id }) => id), totals: await keptTotals(context, filter) };
}

/** Page and totals come from one reading of the hits. */
async function byRows(
  { tx, actor }: Context,
  filter: TransactionFilter,
  narrowing: SQL,
  limit: SQL,
): Promise<Found> {
  const share = filter.category
    ? sql`(select sum((part ->> 'amount')::bigint) from jsonb_array_elements(parts) part
           where part ->> 'category' = ${filter.category})`
    : sql`amount`;
  const [found] = await rowsOf<Found>(
    tx,
    sql`with hits as materialized (
          select id, booked_on, number, status, amount < 0 as is_out, 1 as count,
            case when currency = 'EUR' then ${share} else round(${share}::numeric * euros / nullif(amount, 0)) end as euros,
            (currency <> 'EUR' and euros is null)::int as unvalued
          from transactions where ${plainConditions(actor.companyId, filter)} and ${narrowing}
        )
        select to_json(array(
            select id from hits where ${allOf(hasStatus(filter), beyond(filter.after))} ${newestFirst} ${limit}
          )) as ids, to_json(array(select total from (${byStatus(sql`hits`)}) total)) as totals`,
  );
  return found ?? { ids: [], totals: [] };
}
