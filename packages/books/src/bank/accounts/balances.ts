import type { Cents, Context, Day } from "@prokura/core";
import { type BankAccount, importSections, imports, type MoneyKind, transactionSums } from "@prokura/db";
import { and, desc, eq, gt, isNotNull, isNull, sql } from "drizzle-orm";
import { eveOf, loadOpening } from "../../opening/load";
import { summed, sumsOf } from "./day-sums";
import { allAccounts } from "./find";

export interface AccountBalance extends BankAccount {
  kind: MoneyKind;
  balance: Cents;
  /** The day of the last balance that its bank stated. Without one, `balance` is only the sum of its transactions. */
  statedOn?: Day;
  /** The start date, where the balance that was stated for it is the latest there is. */
  openedOn?: Day;
  /** How many transactions have been added to that balance. */
  since: number;
  transactions: number;
  /** What of `balance` neither a transaction nor a stated opening balance accounts for. */
  unexplained: Cents;
}

export async function readBalances(context: Context): Promise<AccountBalance[]> {
  const balances: AccountBalance[] = [];
  const opening = await loadOpening(context);
  for (const account of await allAccounts(context)) {
    const atStart = opening?.accounts[account.id];
    const opened = opening && atStart !== undefined ? { closing: atStart, on: eveOf(opening) } : undefined;
    const byBank = await lastStated(context, account.id);
    const stated = opened && (!byBank || byBank.on < opened.on) ? opened : byBank;
    const all = await sumOf(context, account.id);
    const since = stated ? await sumOf(context, account.id, stated.on) : all;
    const balance = (stated?.closing ?? 0) + since.amount;
    const explained = opened
      ? opened.closing + (await sumOf(context, account.id, opened.on)).amount
      : all.amount;
    const counts = { since: since.count, transactions: all.count };
    balances.push({
      ...account,
      ...counts,
      balance,
      ...(stated && stated === opened ? { openedOn: opening?.startsOn } : { statedOn: stated?.on }),
      unexplained: balance - explained,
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
