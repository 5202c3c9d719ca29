import type { Context } from "@prokura/core";
import { type Category, rowsOf, type Transaction } from "@prokura/db";
import { sql } from "drizzle-orm";
import { arrayOf } from "../../invoices/list/conditions";

const most = 6;
const mostLookedBack = 12;

/** For a company that has booked little so far. */
const common: Record<"in" | "out", Category[]> = {
  in: ["sales", "private", "transfer", "otherIncome", "vatPayments", "interestReceived"],
  out: ["software", "office", "fares", "goods", "subcontractors", "private"],
};

/** What a picker offers first: a transaction's own categories, its party's latest, and the company's most used. */
export async function likelyCategories(
  { tx, actor: { companyId } }: Context,
  all: readonly Transaction[],
): Promise<(one: Transaction) => Category[]> {
  const keys = [...new Set(all.map(({ partyKey }) => partyKey))].filter(Boolean);
  const ofParties = await rowsOf<{ key: string; category: Category }>(
    tx,
    sql`select key, parts -> 0 ->> 'category' as category from unnest(${arrayOf(keys, "text")}) key, lateral (
          select parts from transactions where company_id = ${companyId} and party_key = key
          order by booked_on desc limit ${sql.raw(String(mostLookedBack))}
        ) latest
        where jsonb_array_length(parts) > 0 group by 1, 2 order by count(*) desc, 2`,
  );
  const used = await rowsOf<{ isOut: boolean; category: Category }>(
    tx,
    sql`select is_out as "isOut", category from transaction_sums
        where company_id = ${companyId} and span = 'year' and category <> '' and status in ('booked', 'checked')
        group by 1, 2 order by sum(count) desc, 2`,
  );
  return ({ parts, partyKey, amount }) => {
    const found = [
      ...parts,
      ...ofParties.filter(({ key }) => key === partyKey),
      ...used.filter(({ isOut }) => isOut === amount < 0),
    ];
    return [
      ...new Set([...found.map(({ category }) => category), ...common[amount < 0 ? "out" : "in"]]),
    ].slice(0, most);
  };
}
