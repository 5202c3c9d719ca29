import type { Context, Day } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { sql } from "drizzle-orm";
import { keptSums } from "./totals";

export interface MonthToReview {
  month: Day;
  count: number;
  unchecked: number;
}

/** Each month that has transactions, the earliest first. */
export function monthsToReview({ tx, actor }: Context): Promise<MonthToReview[]> {
  return rowsOf(
    tx,
    sql`select starts_on::text as month, sum(count)::int as count,
          coalesce(sum(count) filter (where status <> 'checked'), 0)::int as unchecked
        from ${keptSums(actor.companyId, "month", { status: "all" })} group by starts_on order by starts_on`,
  );
}
