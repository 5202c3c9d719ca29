import { type Context, refuseAsEditedSince, restoreRows, rowIdsOf, sum, touchedColumns } from "@prokura/core";
import { billPayments, bills, type Change } from "@prokura/db";
import { eq, inArray } from "drizzle-orm";
import { requireOwnAccounts } from "../chart/own";
import { rebookBills } from "../ledger/rebook";
import { requireNoDuplicate } from "./duplicates";
import { isWithin, paymentsOf, rebalanceBill } from "./payments/balance";
import { requireNoTransfer, standingTransfers } from "./transfers/standing";

const inTable = (changes: Change[], name: string): Change[] =>
  changes.filter(({ tableName }) => tableName === name);

/**
 * `restoreRows` for changes to any tables, after which the bills among them are recounted and rebooked.
 * What follows from payments is worked out afresh, so one part payment can be undone while a later one stays.
 */
export async function restoreWithBills(context: Context, changes: Change[]): Promise<void> {
  const own = inTable(changes, "bills");
  const wholeRows = own.filter(({ path }) => path.length === 0);
  const derived = own.filter(
    ({ rowId, path: [column] }) =>
      (column === "open" || column === "status") && !rowIdsOf(wholeRows).includes(rowId),
  );
  await requireNoTransfer(context, rowIdsOf(wholeRows.filter(({ before }) => !before)));
  await requireOwnAccounts(context, changes);
  await restoreRows.run(
    context,
    changes.filter((change) => !derived.includes(change)),
  );
  for (const change of derived.toReversed()) await restoreConfirmation(context, change);

  const ids = [...new Set([...rowIdsOf(own), ...(await paidBillIds(context, changes))])];
  const left = await context.tx.select({ id: bills.id }).from(bills).where(inArray(bills.id, ids));
  for (const { id } of left) {
    const bill = await rebalanceBill(context, id);
    const isSound =
      isWithin(bill.open, bill.gross) && sum(bill.parts.map(({ amount }) => amount)) === bill.gross;
    if (!isSound) refuseAsEditedSince();
    await requireNoDuplicate(context, bill);
  }
  await rebookBills(
    context,
    ids.filter((id) => !left.some((one) => one.id === id)),
  );
}

/** A bill that has been paid since, or is in a transfer, stays confirmed. */
async function restoreConfirmation(context: Context, { rowId, before, after }: Change): Promise<void> {
  if (before !== "draft" && after !== "draft") return;
  const isInUse =
    (await paymentsOf(context, rowId)).some(({ isPrepaid }) => !isPrepaid) ||
    (await standingTransfers(context, [rowId])).size > 0;
  const status = before === "draft" && !isInUse ? "draft" : "open";
  await context.tx.update(bills).set({ status }).where(eq(bills.id, rowId));
}

async function paidBillIds({ tx }: Context, changes: Change[]): Promise<string[]> {
  const touched = inTable(changes, "bill_payments");
  const stored = await tx
    .select({ billId: billPayments.billId })
    .from(billPayments)
    .where(inArray(billPayments.id, rowIdsOf(touched)));
  return [...stored, ...touched.flatMap(touchedColumns)].flatMap(({ billId }) =>
    typeof billId === "string" ? [billId] : [],
  );
}
