import type { Cents, Context, Day } from "@prokura/core";
import { transactionSums } from "@prokura/db";
import { and, eq, gte, inArray, lte, type SQL, sql } from "drizzle-orm";

const { companyId, span, category, startsOn, accountId, count, amount } = transactionSums;

export const summed = {
  count: sql<number>`coalesce(sum(${count}), 0)::int`,
  amount: sql<Cents>`coalesce(sum(${amount}), 0)::bigint`,
};

/** The sums of these accounts' whole transactions, which grow with days and not with rows. */
export function sumsOf({ actor }: Context, accountIds: string[], per: "day" | "year"): SQL | undefined {
  return and(eq(companyId, actor.companyId), eq(span, per), eq(category, ""), inArray(accountId, accountIds));
}

export function sumsByDay(
  context: Context,
  accountIds: string[],
  { from, to }: { from: Day; to: Day },
): Promise<{ accountId: string; day: Day; count: number; amount: Cents }[]> {
  return context.tx
    .select({ accountId, day: startsOn, ...summed })
    .from(transactionSums)
    .where(and(sumsOf(context, accountIds, "day"), gte(startsOn, from), lte(startsOn, to)))
    .groupBy(accountId, startsOn)
    .orderBy(accountId, startsOn);
}
