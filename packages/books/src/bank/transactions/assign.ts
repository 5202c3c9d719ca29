import { type Context, sum } from "@prokura/core";
import {
  bills,
  type Part,
  type Reason,
  receiptLinks,
  receipts,
  type Transaction,
  transactions,
} from "@prokura/db";
import { and, eq, inArray, isNull, ne, sql } from "drizzle-orm";
import { among } from "../../among";
import { divided } from "../../categories";
import { grouped } from "../../grouped";
import { rebookTransactions } from "../../ledger/rebook";
import { isBooked } from "../../ledger/transaction-rules";
import { valueTransfers } from "../currency/transfers";
import { loadRests } from "../matching/load-matches";
import { taxedOnOf, withReceipts } from "../matching/receipt-values";

export interface Assignment {
  /** The transaction's. */
  id: string;
  /** They come to what its matches leave (`loadRests`), unless there are none. */
  parts: Part[];
  status: Transaction["status"];
  reason: Reason | null;
  /** A person named the VAT, so a receipt may add its stated tax but not choose another. */
  keepsVat?: boolean;
}

/** The transactions as `assign` would leave them, with the sure values of their receipts applied. */
export async function asAssigned(
  { tx }: Context,
  assignments: readonly Assignment[],
): Promise<Transaction[]> {
  const ids = assignments.map(({ id }) => id);
  const rows = await tx.select().from(transactions).where(among(transactions.id, ids));
  const current = new Map(rows.map((row) => [row.id, row]));
  const links = await tx
    .select({ id: receiptLinks.transactionId, receipt: receipts })
    .from(receiptLinks)
    .innerJoin(receipts, eq(receipts.id, receiptLinks.receiptId))
    // A bill has claimed its receipt's tax itself.
    .leftJoin(bills, and(eq(bills.receiptId, receipts.id), ne(bills.status, "draft")))
    .where(and(inArray(receiptLinks.transactionId, ids), isNull(bills.id)))
    .orderBy(receipts.number);
  const linked = grouped(links, ({ id }) => id);
  return assignments.flatMap(({ id, parts: given, status, reason, keepsVat }) => {
    const transaction = current.get(id);
    if (!transaction) return [];
    const { bookedOn, listedOn } = transaction;
    const evidence = linked.get(id)?.map(({ receipt }) => receipt) ?? [];
    const stated = withReceipts(given, evidence, transaction.currency);
    const isOverruled = keepsVat && stated.some(({ vat, vatBefore = vat }) => vat !== vatBefore);
    const parts = divided(isOverruled ? given : stated);
    return {
      ...transaction,
      parts,
      status,
      reason,
      taxedOn: taxedOnOf(parts, evidence, bookedOn) ?? (listedOn && listedOn < bookedOn ? listedOn : null),
    };
  });
}

/** Sets parts, status and reason, and brings the ledger in line. Takes up to a few thousand at a time. */
export async function assign(context: Context, assignments: readonly Assignment[]): Promise<Transaction[]> {
  if (assignments.length === 0) return [];
  const assigned = await asAssigned(context, assignments);
  const restOf = await loadRests(context, assigned);
  const uncovered = assigned.find((one) => !isCovered(one, restOf(one)));
  if (uncovered) throw new Error(`The parts and matches of transaction ${uncovered.id} do not add up`);
  const ids = assigned.map(({ id }) => id);
  const values = assigned.map(({ id, parts, status, reason, taxedOn }) => ({
    id,
    parts,
    status,
    reason,
    taxedOn,
  }));
  await context.tx.execute(
    sql`update transactions set parts = given.parts, status = given.status, reason = given.reason, taxed_on = given."taxedOn"
        from json_to_recordset(${JSON.stringify(values)}::text::json)
          as given (id uuid, parts jsonb, status text, reason jsonb, "taxedOn" date)
        where transactions.id = given.id and ${among(transactions.id, ids)}`,
  );
  await valueTransfers(context, assigned);
  await rebookTransactions(context, ids);
  return assigned;
}

/** Whether its parts come to what its matches leave, as far as its status asks for that. */
export function isCovered(transaction: Pick<Transaction, "parts" | "status">, rest: number): boolean {
  const { parts } = transaction;
  return (parts.length === 0 && !isBooked(transaction)) || sum(parts.map(({ amount }) => amount)) === rest;
}

/** A person has checked what they set in a form or approve on a card. The agent or a key alone has not. */
export function setBy({ actor, entry }: Context): Pick<Assignment, "status" | "reason"> {
  return actor.via === "form" || entry?.proposalId
    ? { status: "checked", reason: { by: "person" } }
    : { status: "booked", reason: { by: "assistant" } };
}
