import { type Context, type Day, refuse } from "@prokura/core";
import { type Transaction, transactions } from "@prokura/db";
import { and, eq, isNotNull, isNull, or, type SQL, sql } from "drizzle-orm";
import { among } from "../../among";
import { grouped } from "../../grouped";
import { rebookTransactions } from "../../ledger/rebook";
import { inEuros } from "../../paper/rounding";
import { queueCategorising } from "../categorising/queue";
import { canBeWorth } from "../matching/conversion";
import { valueTransfers } from "./transfers";

// § 16(6) UStG: amounts in another currency are converted at the average rate that is published for their month.

type InMonth = Pick<Transaction, "currency" | "bookedOn">;

const rebookedAtOnce = 2000;

function inMonthOf({ actor }: Context, { currency, bookedOn }: InMonth): SQL | undefined {
  const first: Day = `${bookedOn.slice(0, 7)}-01`;
  return and(
    eq(transactions.companyId, actor.companyId),
    eq(transactions.currency, currency),
    sql`${transactions.bookedOn} >= ${first} and ${transactions.bookedOn} < (${first}::date + interval '1 month')::date`,
  );
}

/** A value that a statement or a person has given stays. */
function valuedByRate(context: Context, month: InMonth): SQL | undefined {
  return and(inMonthOf(context, month), or(isNull(transactions.euros), isNotNull(transactions.monthRate)));
}

function valueAt({ tx }: Context, rate: number, where: SQL | undefined): Promise<Transaction[]> {
  const euros = sql`round(${transactions.amount} / ${String(rate)}::numeric)`;
  return tx.update(transactions).set({ euros, monthRate: rate }).where(where).returning();
}

/** How many transactions the rate would value. Refuses one that must be a slip. */
export function countValued(context: Context, month: InMonth, rate: number): Promise<number> {
  const { currency } = month;
  if (currency === "EUR") {
    refuse(
      "needsNoRate",
      {
        de: "Das Konto lautet auf Euro und braucht keinen Kurs.",
        en: "The account is in euros and needs no rate.",
      },
      { field: "monthRate" },
    );
  }
  const [amount, leeway] = [1_000_000, 0.05];
  const isPlausible = [1 - leeway, 1 + leeway].some((by) =>
    canBeWorth(amount, currency, inEuros(amount, rate * by)),
  );
  if (!isPlausible) {
    const message = {
      de: `Dieser Kurs passt nicht zu ${currency}. Geben Sie an, wie viel ein Euro in ${currency} ist, nicht umgekehrt.`,
      en: `This rate does not suit ${currency}. Enter what one euro buys in ${currency}, not the other way round.`,
    };
    refuse("rateImplausible", message, { field: "monthRate" });
  }
  return context.tx.$count(transactions, valuedByRate(context, month));
}

/** Values the month's transactions in that currency, on all accounts. */
export async function setMonthRate(context: Context, month: InMonth, rate: number): Promise<void> {
  const valued = await valueAt(context, rate, valuedByRate(context, month));
  await valueTransfers(context, valued);
  const ids = valued.map(({ id }) => id);
  for (let from = 0; from < ids.length; from += rebookedAtOnce)
    await rebookTransactions(context, ids.slice(from, from + rebookedAtOnce));
  await queueCategorising(context, { again: "all" });
}

/** Gives those that came later the rate that their month already has, and returns all as they are now. */
export async function valueByMonthRates(
  context: Context,
  rows: readonly Transaction[],
): Promise<Transaction[]> {
  const unvalued = rows.filter(({ currency, euros }) => currency !== "EUR" && euros === null);
  const valued = new Map<string, Transaction>();
  for (const some of grouped(
    unvalued,
    ({ currency, bookedOn }) => `${currency} ${bookedOn.slice(0, 7)}`,
  ).values()) {
    const isRated = and(some[0] && inMonthOf(context, some[0]), isNotNull(transactions.monthRate));
    const [known] = await context.tx
      .select({ rate: transactions.monthRate })
      .from(transactions)
      .where(isRated)
      .limit(1);
    if (!known?.rate) continue;
    const ids = some.map(({ id }) => id);
    for (const row of await valueAt(context, known.rate, among(transactions.id, ids)))
      valued.set(row.id, row);
  }
  return rows.map((row) => valued.get(row.id) ?? row);
}
