import type { Cents, Context } from "@prokura/core";
import { type ImportSection, importRows, type RowVerdict, type RunningTotal } from "@prokura/db";
import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { scale } from "../../../paper/rounding";
import { isTaken, stands, within } from "../spans";

// Stripe's export of payments has only the sum of each one's refunds, which may have grown since an earlier export.

const { importId, section, bookedOn, position, verdict, amount, bankReference, runningTotal } = importRows;

interface Revised extends RunningTotal {
  day: string;
  position: number;
  verdict: RowVerdict;
}

function totalsIn({ tx }: Context, id: string) {
  return tx
    .select({ importId, section, day: bookedOn, position, verdict, bankReference, total: runningTotal })
    .from(importRows)
    .where(and(within(id), isNotNull(runningTotal)))
    .orderBy(sql`abs((${runningTotal} ->> 'amount')::bigint)`, position);
}

async function revise({ tx }: Context, id: string, rows: readonly Revised[]): Promise<void> {
  if (rows.length === 0) return;
  await tx.execute(
    sql`update import_rows set verdict = given.verdict, amount = given.amount, euros = given.euros,
          foreign_amount = given."foreignAmount"
        from json_to_recordset(${JSON.stringify(rows)}::text::json)
          as given (day date, position int, verdict text, amount bigint, euros bigint, "foreignAmount" bigint)
        where import_id = ${id} and booked_on = given.day and import_rows.position = given.position`,
  );
}

/** A preview may be made anew, and then begins with what the file said. */
export async function restoreRunningTotals(context: Context, id: string): Promise<void> {
  const rows = await totalsIn(context, id);
  await revise(
    context,
    id,
    rows.flatMap(({ total, ...row }) => (total ? { ...row, ...total } : [])),
  );
}

function partOf({ amount: whole, euros, foreignAmount }: RunningTotal, amount: Cents): RunningTotal {
  const share = (cents?: Cents): Cents | undefined => cents && scale(cents, [amount], [whole]);
  return { amount, euros: share(euros), foreignAmount: share(foreignAmount) };
}

/** Leaves of each sum what the account does not have yet. `others` are the imports that overlap this one. */
export async function deductRunningTotals(
  context: Context,
  id: string,
  sections: ImportSection[],
  others: ImportSection[],
): Promise<void> {
  const rows = await totalsIn(context, id);
  if (rows.length === 0) return;
  const accounts = new Map(
    [...sections, ...others].map((one) => [`${one.importId} ${one.number}`, one.accountId ?? one.accountKey]),
  );
  const paymentOf = (row: { importId: string; section: number; bankReference: string | null }): string =>
    `${accounts.get(`${row.importId} ${row.section}`)} ${row.bankReference}`;
  const otherIds = [...new Set(others.map((one) => one.importId))];
  const earlier = await context.tx
    .select({ importId, section, bankReference, amount })
    .from(importRows)
    .where(and(inArray(importId, otherIds), eq(importRows.movement, "refund"), isTaken, stands));
  const refunded = new Map<string, Cents>();
  for (const row of earlier) refunded.set(paymentOf(row), (refunded.get(paymentOf(row)) ?? 0) + row.amount);

  const revised = rows.flatMap(({ total, ...row }): Revised[] => {
    if (!total || !row.bankReference) return [];
    const before = refunded.get(paymentOf(row)) ?? 0;
    refunded.set(paymentOf(row), Math.min(before, total.amount));
    if (before === 0) return [];
    const further = total.amount - before;
    return [
      further < 0
        ? { ...row, ...partOf(total, further), verdict: "new" }
        : { ...row, ...total, verdict: "known" },
    ];
  });
  await revise(context, id, revised);
}
