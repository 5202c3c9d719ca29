import type { Cents, Context, Day } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { allOf, within } from "../../invoices/list/conditions";
import type { Period } from "../../invoices/list/filter";
import { type Page, pageOf } from "./listed";
import { beyond, newestFirst, type Position } from "./position";
import { isSinceStart } from "./since-start";

export interface MissingInMonth {
  month: Day;
  count: number;
  /** In euros. */
  inputTax: Cents;
}

/** What follows `from`. */
export function missing({ actor }: Context, period: Period): SQL {
  return sql`missing_receipts where company_id = ${actor.companyId} and ${within(sql`booked_on`, period)} and ${isSinceStart}`;
}

/** The latest first. It takes as long as there are receipts missing, however many transactions have theirs. */
export function missingByMonth(context: Context, period: Period = {}): Promise<MissingInMonth[]> {
  return rowsOf(
    context.tx,
    sql`select to_char(booked_on, 'YYYY-MM-01') as month, sum(count)::int as count, sum(tax)::float8 as "inputTax"
        from (select booked_on, count(*), sum(input_tax) as tax from ${missing(context, period)} group by 1) days
        group by 1 order by 1 desc`,
  );
}

export async function readMissing(
  context: Context,
  filter: Period & { after?: Position },
  size: number,
): Promise<Page> {
  const rows = await rowsOf<{ id: string }>(
    context.tx,
    sql`select transaction_id as id from ${missing(context, filter)} and ${allOf(beyond(filter.after))}
        ${newestFirst} limit ${sql.raw(String(size + 1))}`,
  );
  return pageOf(
    context,
    rows.map(({ id }) => id),
    size,
  );
}
