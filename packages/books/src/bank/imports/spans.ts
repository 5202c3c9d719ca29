import type { Context } from "@prokura/core";
import { importRows, type RowKey, transactions } from "@prokura/db";
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";

/** So many are compared, added or removed in one transaction. An import of no more needs no job. */
export const rowsAtOnce = 1000;

export const isAdded = inArray(importRows.verdict, ["new", "alike"]);

/** It has a transaction, of its own or shared with another file. */
export const isTaken = inArray(importRows.verdict, ["new", "alike", "merged"]);

/** Its transaction still exists. A subquery for a value is looked up row by row, where a join might read all transactions. */
export const stands = sql`(select true from ${transactions} where ${transactions.id} = ${importRows.id})`;

const { importId, bookedOn, position } = importRows;
const keyed = ({ bookedOn, position }: RowKey): SQL => sql`(${bookedOn}::date, ${position}::int)`;

/** An import's rows after one key and up to another, in the order of their days. */
export function within(id: string, after?: RowKey, until?: RowKey): SQL | undefined {
  const key = sql`(${bookedOn}, ${position})`;
  return and(
    eq(importId, id),
    after && sql`${key} > ${keyed(after)}`,
    until && sql`${key} <= ${keyed(until)}`,
  );
}

/** No statistics know of rows that have only just come, and without them each page would sort all that is left. */
export async function alongIndex<Found>({ tx }: Context, query: PromiseLike<Found>): Promise<Found> {
  await tx.execute(sql`set local enable_sort = off`);
  const found = await query;
  await tx.execute(sql`set local enable_sort to default`);
  return found;
}

/** Where the next `rowsAtOnce` of these rows end. Undefined where they are the last. */
export async function endOfSpan(context: Context, rows: SQL | undefined): Promise<RowKey | undefined> {
  const keys = context.tx
    .select({ bookedOn, position })
    .from(importRows)
    .where(rows)
    .orderBy(bookedOn, position);
  const [end, further] = await alongIndex(context, keys.offset(rowsAtOnce - 1).limit(2));
  return further && end;
}
