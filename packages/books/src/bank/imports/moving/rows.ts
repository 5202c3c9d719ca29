import type { Context } from "@prokura/core";
import { importRows, rowsOf, transactions } from "@prokura/db";
import { and, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import { rebookTransactions } from "../../../ledger/rebook";
import { takeNumbers } from "../../../take-numbers";
import { unmatchAll } from "../../matching/unmatch";
import { joinRows, partRows } from "../lists/shared-rows";
import { isAdded } from "../spans";
import { asBatch } from "./batch";

/** Moves these rows of an import, and says how many that were. */
export type Move = (context: Context, rows: SQL | undefined) => Promise<number>;

export const addRows: Move = async (context, taken) => {
  const rows = and(taken, isAdded);
  const count = await context.tx.$count(importRows, rows);
  const first = await takeNumbers(context, "transaction", count);
  const insert = sql`insert into transactions (id, company_id, import_id, number, account_id, currency, booked_on, value_on,
      amount, euros, movement, foreign_amount, foreign_currency, party, party_key, party_iban, memo, booking_text, end_to_end_id, creditor_id)
    select id, import_rows.company_id, import_rows.import_id, ${first - 1} + row_number() over (order by booked_on, position),
      account_id, currency, booked_on, value_on,
      amount, euros, movement, foreign_amount, foreign_currency, party, party_key, party_iban, memo, booking_text, end_to_end_id, creditor_id
    from import_rows, lateral (
      select account_id, currency from import_sections
      where import_id = import_rows.import_id and number = section limit 1
    ) target
    where ${rows}`;
  await asBatch(context, () => context.tx.execute(insert));
  await joinRows(context, taken);
  return count;
};

/** Each row keeps its transaction as it stood, so that an undo brings back what was done to it. */
export const removeRows: Move = async (context, taken) => {
  const { tx } = context;
  await partRows(context, taken);
  const rows = and(
    taken,
    sql`(select import_id from transactions where id = import_rows.id) = import_rows.import_id`,
  );
  const ids = (await tx.select({ id: importRows.id }).from(importRows).where(rows)).map(({ id }) => id);
  await unmatchAll(context, inArray(transactions.id, ids));
  const kept = await rowsOf<{ stood: boolean }>(
    tx,
    sql`update import_rows set removed = (select to_jsonb(standing) from transactions standing where id = import_rows.id)
      where ${rows} returning removed is not null as stood`,
  );
  await asBatch(context, () => tx.delete(transactions).where(inArray(transactions.id, ids)));
  await rebookTransactions(context, ids);
  return kept.filter(({ stood }) => stood).length;
};

export const restoreRemoved: Move = async (context, rows) => {
  const { tx } = context;
  const removed = and(rows, isNotNull(importRows.removed));
  const insert = sql`insert into transactions
    select kept.* from import_rows, jsonb_populate_record(null::transactions, removed) kept where ${removed}`;
  await asBatch(context, () => tx.execute(insert));
  const back = await tx
    .update(importRows)
    .set({ removed: null })
    .where(removed)
    .returning({ id: importRows.id });
  await rebookTransactions(
    context,
    back.map(({ id }) => id),
  );
  await joinRows(context, rows);
  return back.length;
};
