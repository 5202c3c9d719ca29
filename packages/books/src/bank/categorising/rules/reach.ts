import type { Context } from "@prokura/core";
import { type Transaction, transactions } from "@prokura/db";
import { and, desc, eq, or, sql } from "drizzle-orm";
import { testOf } from "../core/by-rule";
import { byRuleUnlessGuarded } from "../core/categorise";
import { cluesOf } from "../core/clues";
import { firstLook } from "../core/first-look";
import type { Knowledge } from "../core/knowledge";
import { loadBusiness } from "../load/business";
import { isNew, isProvisional } from "../sortable";

/** Names are compared outside the database, and a card must not take long. */
const mostLookedAt = 5000;

export interface Reach {
  /** The latest first. */
  touched: Transaction[];
  /** There are older unchecked transactions, which it may touch too. */
  isPartial: boolean;
}

/** The unchecked transactions that the first of these rules would decide, as the categoriser judges them. */
export async function reachOf(context: Context, rules: Knowledge["rules"]): Promise<Reach> {
  const rows = await context.tx
    .select()
    .from(transactions)
    .where(
      and(
        eq(transactions.companyId, context.actor.companyId),
        or(isNew, isProvisional),
        sql`reason ->> 'by' is distinct from 'likelyMatch'`,
        sql`not exists (select from matches where transaction_id = transactions.id)`,
      ),
    )
    .orderBy(desc(transactions.number))
    .limit(mostLookedAt + 1);
  const [rule, business] = [rules[0], await loadBusiness(context)];
  const fits = rule && testOf(rule);
  const touched = rows.filter((row) => {
    if (row.amount === 0 || !fits?.(cluesOf(row))) return false;
    const reason = byRuleUnlessGuarded(firstLook(row, business), { rules })?.reason;
    return reason?.by === "rule" && reason.rule === rule?.number;
  });
  return { touched, isPartial: rows.length > mostLookedAt };
}
