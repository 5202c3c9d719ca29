import type { Cents, Context } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { itemsPath } from "../../ledger/selection";
import { postingsIn } from "../../ledger/sums";
import { type ItemsQuery, selects } from "./query";

/** Joins `entry` and, as it is now, its `record`, whose key is the same for the spellings of one payee. */
export const withEntryAndRecord = sql`
  cross join lateral (select * from ledger_entries where id = entry_id offset 0) entry
  left join lateral (
    select party_key as key, party as name, memo from transactions where id = entry.transaction_id
    union all
    select name_key, name, note from bills join vendors on vendors.id = vendor_id where bills.id = entry.bill_id
    limit 1
  ) record on true`;

export const payeeKey = sql`coalesce(record.key, '')`;

function selected(context: Context, { view, period, selection }: ItemsQuery): SQL {
  return sql`${postingsIn(context, view, period)} ${withEntryAndRecord} where ${selects(selection)}`;
}

/** No sums are kept by payee, so these two read the period's postings. A debit is positive. */
export function largestPayees(
  context: Context,
  query: ItemsQuery,
  most: number,
): Promise<{ key: string; name: string; amount: Cents }[]> {
  return rowsOf(
    context.tx,
    sql`select ${payeeKey} as key, min(record.name) as name, sum(amount)::float8 as amount from ${selected(context, query)}
        group by 1 having sum(amount) <> 0 order by 3 desc, 1 limit ${most}`,
  );
}

export async function totalOfPayee(context: Context, query: ItemsQuery): Promise<Cents> {
  const [found] = await rowsOf<{ amount: Cents | null }>(
    context.tx,
    sql`select sum(amount)::float8 as amount from ${selected(context, query)} and ${payeeKey} = ${query.payee}`,
  );
  return found?.amount ?? 0;
}

export function payeeItemsPath({ view, period, selection, side }: ItemsQuery, payee: string): string {
  return `${itemsPath(view, period, selection, side)}&${new URLSearchParams({ payee })}`;
}
