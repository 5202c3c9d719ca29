import type { Cents, Context, Day } from "@prokura/core";
import { type BankAccount, importSections, imports, type MoneyKind, transactionSums } from "@prokura/db";
import { and, desc, eq, gt, isNotNull, isNull, sql } from "drizzle-orm";
import { summed, sumsOf } from "./day-sums";
import { allAccounts } from "./find";

export interface AccountBalance extends BankAccount {
  kind: MoneyKind;
  balance: Cents;
  /** The day of the last balance that its bank stated. Without one, `balance` is only the sum of its transactions. */
  statedOn?: Day;
  /** How many transactions have been added to that balance. */
  since: number;
  transactions: number;
  /** What of `balance` no transaction accounts for: an opening balance, or a missing statement. */
  unexplained: Cents;
}

export async function readBalances(context: Context): Promise<AccountBalance[]> {
  const balances: AccountBalance[] = [];
  for (const account of await allAccounts(context)) {
    const stated = await lastStated(context, account.id);
    const all = await sumOf(context, account.id);
    const since = stated ? await sumOf(context, account.id, stated.on) : all;
    const balance = (stated?.closing ?? 0) + since.amount;
    const counts = { since: since.count, transactions: all.count };
    balances.push({
      ...account,
      ...counts,
      balance,
      statedOn: stated?.on,
      unexplained: balance - all.amount,
    });
  }
  return balances;
}

async function lastStated({ tx }: Context, id: string): Promise<{ closing: Cents; on: Day } | undefined> {
  const { accountId, importId, closing, closingOn, number } = importSections;
  const stands = and(eq(imports.id, importId), eq(imports.status, "imported"), isNull(imports.moving));
  const [found] = await tx
    .select({ closing: sql<Cents>`${closing}`, on: sql<Day>`${closingOn}::text` })
    .from(importSections)
    .innerJoin(imports, stands)
    .where(and(eq(accountId, id), isNotNull(closingOn)))
    // An interim report of the same day is not its last word.
    .orderBy(desc(closingOn), eq(importSections.format, "camt.052"), desc(imports.revision), desc(number))
    .limit(1);
  return found;
}

async function sumOf(context: Context, id: string, after?: Day): Promise<{ count: number; amount: Cents }> {
  const [found] = await context.tx
    .select(summed)
    .from(transactionSums)
    .where(
      and(
        sumsOf(context, [id], after ? "day" : "year"),
        after ? gt(transactionSums.startsOn, after) : undefined,
      ),
    );
  return found ?? { count: 0, amount: 0 };
}
