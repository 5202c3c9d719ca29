import { type Cents, type Context, sum } from "@prokura/core";
import { rowsOf, type Transaction } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { allOf } from "../../invoices/list/conditions";
import type { Period } from "../../invoices/list/filter";
import { stretchesOf } from "../../invoices/list/spans";
import { type TransactionFilter, type TransactionView, transactionViews } from "./filter";

/** In euros and without a sign. Under a category, a split transaction counts with that share. */
export interface Total {
  count: number;
  moneyIn: Cents;
  moneyOut: Cents;
  /** In another currency and not valued in euros yet, so they are in neither sum. */
  unvalued: number;
}

export type TransactionTotals = Record<TransactionView, Total>;
export type StatusTotal = Total & Pick<Transaction, "status">;

/** Of a table with the columns of `transaction_sums`. */
export function byStatus(sums: SQL): SQL {
  return sql`select status, sum(count)::int as count, sum(unvalued)::int as unvalued,
      coalesce(sum(euros) filter (where not is_out), 0)::float8 as "moneyIn",
      coalesce(sum(-euros) filter (where is_out), 0)::float8 as "moneyOut"
    from ${sums} group by status`;
}

export function keptSums(companyId: string, span: string, filter: TransactionFilter): SQL {
  const { category = "", account, direction } = filter;
  return sql`transaction_sums where ${allOf(
    sql`company_id = ${companyId} and span = ${span} and category = ${category}`,
    account && sql`account_id = ${account.id}`,
    direction && sql`is_out = ${direction === "out"}`,
  )}`;
}

export function keptTotals({ tx, actor }: Context, filter: TransactionFilter): Promise<StatusTotal[]> {
  const stretches = stretchesOf(filter).map(
    ({ span, from, until }) =>
      sql`select * from ${keptSums(actor.companyId, span, filter)} and starts_on >= ${from} and starts_on < ${until}`,
  );
  return rowsOf(tx, byStatus(sql`(${sql.join(stretches, sql` union all `)}) kept`));
}

export function totalsOf(parts: StatusTotal[]): TransactionTotals {
  const totalOf = (statuses: readonly string[]): Total => {
    const own = parts.filter(({ status }) => statuses.includes(status));
    const all = (key: keyof Total): number => sum(own.map((part) => part[key]));
    return {
      count: all("count"),
      moneyIn: all("moneyIn"),
      moneyOut: all("moneyOut"),
      unvalued: all("unvalued"),
    };
  };
  return Object.fromEntries(
    Object.entries(transactionViews).map(([view, { statuses }]) => [view, totalOf(statuses)]),
  ) as TransactionTotals;
}

export async function countWithoutCategory(context: Context, period: Period): Promise<number> {
  const totals = await keptTotals(context, { ...period, status: "all" });
  return sum(totals.filter(({ status }) => status === "new" || status === "open").map(({ count }) => count));
}
