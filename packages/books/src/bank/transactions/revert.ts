import { type Context, type Revert, refuse, rowIdsOf, touchedColumns } from "@prokura/core";
import { type Change, matches, receiptLinks, rowsOf, type Transaction, transactions } from "@prokura/db";
import { and, inArray, ne, notInArray, sql } from "drizzle-orm";
import { isWithin } from "../../bills/payments/balance";
import { restoreWithBills } from "../../bills/revert";
import { takeBackPayments } from "../../invoices/payments/revert";
import { rebookTransactions, rebookUndocumented } from "../../ledger/rebook";
import { eurosOf } from "../../ledger/transaction-rules";
import { queueCategorising } from "../categorising/queue";
import { unteach } from "../categorising/sort-again";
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
async function requireSound(context: Context, ids: string[]): Promise<Transaction[]> {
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
  const isSound = (row: Transaction): boolean =>
    (eurosOf(row) !== null || restOf(row) === row.amount) &&
    isCovered(row, restOf(row)) &&
    (row.parts.length > 0 || isWithin(restOf(row), row.amount));
  if (!overdrawn && rows.every(isSound)) return rows;
  refuse("editedSince", {
    de: "Das lässt sich nicht zurücknehmen, weil sich seither eine Zuordnung oder Zahlung dazu geändert hat. Es wurde nichts überschrieben.",
    en: "This cannot be undone because a match or a payment that belongs to it has changed since. Nothing was overwritten.",
  });
}

/** An invoice's payments are never erased, and its balance follows from them. */
const isCompensated = ({ tableName }: Change): boolean =>
  tableName === "payments" || tableName === "invoices";

const without = (row: unknown, columns: readonly string[]): object =>
  Object.fromEntries(Object.entries(row as object).filter(([column]) => !columns.includes(column)));

/** What no person has changed does not stand in the way of taking back the row that holds it. */
async function ignoringUpkeep({ tx }: Context, changes: Change[]): Promise<Change[]> {
  const added = changes.filter(({ path, before }) => path.length === 0 && before === null);
  const isSorted = and(
    inArray(transactions.id, rowIdsOf(added)),
    ne(transactions.status, "checked"),
    sql`${transactions.reason} ->> 'by' is distinct from 'assistant'`,
  );
  const sorted = await tx.select({ id: transactions.id }).from(transactions).where(isSorted);
  const upkeep = new Map(sorted.map(({ id }) => [id, ["status", "parts", "reason", "taxed_on"]]));
  // A payment that was taken back and recorded afresh has a new id.
  for (const { tableName, rowId } of added)
    if (tableName === "matches") upkeep.set(rowId, ["payment_id", "discount_id"]);
  return changes.flatMap((change) => {
    const columns = upkeep.get(change.rowId);
    if (!columns) return change;
    if (added.includes(change)) return { ...change, after: without(change.after, columns) };
    return columns.includes(change.path[0] ?? "") ? [] : change;
  });
}

/** A cash box or a private account that came with its first transaction stays for the later ones. */
async function keepingUsedAccounts({ tx }: Context, changes: Change[]): Promise<Change[]> {
  const added = rowIdsOf(changes.filter(({ path, before }) => path.length === 0 && before === null));
  if (!changes.some(({ tableName }) => tableName === "bank_accounts")) return changes;
  const used = await tx
    .selectDistinct({ id: transactions.accountId })
    .from(transactions)
    .where(and(inArray(transactions.accountId, added), notInArray(transactions.id, added)));
  return changes.filter(({ rowId }) => !used.some(({ id }) => id === rowId));
}

async function restore(context: Context, changes: Change[]): Promise<void> {
  await dismissMade(context, changes);
  await restoreWithBills(
    context,
    await ignoringUpkeep(
      context,
      await keepingUsedAccounts(
        context,
        changes.filter((change) => !isCompensated(change)),
      ),
    ),
  );
  if (changes.some(isCompensated)) await takeBackPayments(context, changes);
  const ids = transactionsIn(changes);
  const rows = await requireSound(context, ids);
  await rebookTransactions(context, ids);
  const paymentIds = changes.flatMap(touchedColumns).map(({ billPaymentId }) => billPaymentId);
  await rebookUndocumented(
    context,
    paymentIds.filter((id) => typeof id === "string"),
  );
  // What has lost its value in euros is a suggestion again.
  const unvalued = rows.filter((row) => row.status === "booked" && eurosOf(row) === null);
  if (unvalued.length > 0)
    await queueCategorising(context, { again: unvalued.map(({ partyKey }) => partyKey) });
  if (rows.some(({ status }) => status === "new")) await queueCategorising(context);
  const wasChecked = changes.some((change) => touchedColumns(change)[1].status === "checked");
  if (wasChecked)
    await unteach(
      context,
      rows.map(({ partyKey }) => partyKey),
    );
}

/** For any write that may touch transactions, matches, receipt links, bills or their payments. */
export const restoreBooks: Revert = { kind: "restore", run: restore };
