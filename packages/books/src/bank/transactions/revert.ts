import { type Context, type Revert, refuse, rowIdsOf, touchedColumns } from "@prokura/core";
import { type Change, matches, receiptLinks, rowsOf, transactions } from "@prokura/db";
import { inArray, sql } from "drizzle-orm";
import { restoreWithBills } from "../../bills/revert";
import { takeBackPayments } from "../../invoices/payments/revert";
import { rebookTransactions } from "../../ledger/rebook";
import { dismiss, loadRests, matchesWhere } from "../matching/load-matches";
import { isCovered } from "./assign";

/** Those that changed, and those that a changed match or link names. */
function transactionsIn(changes: Change[]): string[] {
  const ids = changes.flatMap((change) =>
    change.tableName === "transactions"
      ? change.rowId
      : touchedColumns(change).map(({ transactionId }) => transactionId),
  );
  return [...new Set(ids.filter((id) => typeof id === "string"))];
}

/** What an undo takes away is not matched again unasked. */
async function dismissMade(context: Context, changes: Change[]): Promise<void> {
  const made = rowIdsOf(changes.filter(({ path, before }) => path.length === 0 && before === null));
  const links = await context.tx
    .select({ transactionId: receiptLinks.transactionId, documentId: receiptLinks.receiptId })
    .from(receiptLinks)
    .where(inArray(receiptLinks.id, made));
  await dismiss(context, [...(await matchesWhere(context, inArray(matches.id, made))), ...links]);
}

/** Each value may be back as it was, and yet no longer fit a match or a payment that has come or gone since. */
async function requireSound(context: Context, ids: string[]): Promise<void> {
  const rows = await context.tx.select().from(transactions).where(inArray(transactions.id, ids));
  const restOf = await loadRests(context, rows);
  const [overdrawn] = await rowsOf(
    context.tx,
    sql`select from matches
        left join payments on payments.id = payment_id
        left join bill_payments on bill_payments.id = bill_payment_id
        where ${inArray(matches.transactionId, ids)} and (
          exists (select from payments reversal where reversal.reverses_id = payments.id)
          or abs(coalesce(payments.euros, bill_payments.euros)) < (
            select abs(sum(coalesce(other.euros, other.amount))) from matches other
            where other.payment_id = payments.id or other.bill_payment_id = bill_payments.id))
        limit 1`,
  );
  if (!overdrawn && rows.every((row) => isCovered(row, restOf(row)))) return;
  refuse("editedSince", {
    de: "Das lässt sich nicht zurücknehmen, weil sich seither eine Zuordnung oder Zahlung dazu geändert hat. Es wurde nichts überschrieben.",
    en: "This cannot be undone because a match or a payment that belongs to it has changed since. Nothing was overwritten.",
  });
}

/** An invoice's payments are never erased, and its balance follows from them. */
const isCompensated = ({ tableName }: Change): boolean =>
  tableName === "payments" || tableName === "invoices";

async function restore(context: Context, changes: Change[]): Promise<void> {
  await dismissMade(context, changes);
  await restoreWithBills(
    context,
    changes.filter((change) => !isCompensated(change)),
  );
  if (changes.some(isCompensated)) await takeBackPayments(context, changes);
  const ids = transactionsIn(changes);
  await requireSound(context, ids);
  await rebookTransactions(context, ids);
}

/** For any write that may touch transactions, matches, receipt links, bills or their payments. */
export const restoreBooks: Revert = { kind: "restore", run: restore };
