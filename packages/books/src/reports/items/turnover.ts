import type { Cents, Context } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import type { Side } from "../../ledger/selection";
import { postingsIn } from "../../ledger/sums";
import { entriesOver, numberedLedger, numberedPostings, type Weights } from "../year-end/numbered";
import { type ItemsQuery, selects } from "./query";

/** What entries have debited and credited, a credit being negative. A reversal lowers the side of what it reverses. */
export type Turnover = Record<Side, Cents>;

type Selected = Pick<ItemsQuery, "view" | "period" | "selection" | "number">;

/** Of an entry's summed `amount`. */
export function goesTo(side: Side, isReversal: SQL): SQL {
  return sql`((amount > 0) <> (${isReversal})) = ${side === "debit"}`;
}

/** No sums are kept by direction, so this reads the postings. */
export async function turnoverByNumber({ tx }: Context, postings: SQL): Promise<Map<number, Turnover>> {
  const on = (side: Side): SQL =>
    sql`coalesce(sum(amount) filter (where ${goesTo(side, sql`is_reversal`)}), 0)::float8`;
  const rows = await rowsOf<Turnover & { number: number }>(
    tx,
    sql`select number, ${on("debit")} as debit, ${on("credit")} as credit
        from (select number, is_reversal, sum(amount) as amount from ${postings}
          group by number, day, entry_id, is_reversal) summed
        group by number`,
  );
  return new Map(rows.map(({ number, ...turnover }) => [number, turnover]));
}

/** Where the figure is that of an SKR account: how postings reach it. */
export async function weightsFor(
  context: Context,
  { period, selection, number }: Selected,
): Promise<Weights | undefined> {
  if (number === undefined) return undefined;
  const { weights } = await numberedLedger(context, period, { only: selects(selection) });
  return Object.fromEntries(
    Object.entries(weights).flatMap(([kind, { [number]: factor }]) =>
      factor ? [[kind, { [number]: factor }]] : [],
    ),
  );
}

export async function turnoverOf(context: Context, query: Selected): Promise<Turnover> {
  const { view, period, selection, number = 0 } = query;
  const weights = await weightsFor(context, query);
  const postings = weights
    ? numberedPostings(weights, entriesOver(context, period))
    : sql`(select 0 as number, day, entry_id, amount,
          (select reverses_id is not null from ledger_entries where id = entry_id) as is_reversal
        from ${postingsIn(context, view, period)} where ${selects(selection)}) postings`;
  return (await turnoverByNumber(context, postings)).get(number) ?? { debit: 0, credit: 0 };
}
