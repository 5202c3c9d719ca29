import { addDays, type Context, sum } from "@prokura/core";
import { type Bill, type BillTransfer, bills, billTransfers, type Transaction } from "@prokura/db";
import { and, between, eq, type SQL } from "drizzle-orm";

/** What a transfer pays of one bill, with the bill's sign: that of a credit note which was set off is negative. */
export interface TransferShare extends Pick<BillTransfer, "amount" | "cashDiscount"> {
  bill: Bill;
}

type Booked = Pick<Transaction, "amount" | "currency" | "bookedOn" | "endToEndId" | "memo" | "partyIban">;

/** A file may be handed in weeks late, and a GiroCode scanned before its day. */
const days = { late: 30, early: 30 };

/**
 * The bills that a transaction pays, where it is beyond doubt a transfer that was prepared here: by its end-to-end id,
 * by payee and amount, or as a whole file by its sum. The shares come to the transaction's amount, negated.
 * A bill among them may have been marked paid by hand since.
 */
export async function sharesOfTransfer(context: Context, transaction: Booked): Promise<TransferShare[]> {
  const { amount, currency, bookedOn, endToEndId, memo, partyIban } = transaction;
  if (currency !== "EUR" || amount >= 0) return [];
  const id = /ER-\d+-[\dA-F]{8}/.exec(`${endToEndId} ${memo}`.toUpperCase())?.[0];
  const isAround = between(
    billTransfers.executeOn,
    addDays(bookedOn, -days.late),
    addDays(bookedOn, days.early),
  );
  const rows = await transfersWhere(
    context,
    id ? eq(billTransfers.endToEndId, id) : and(isAround, eq(billTransfers.isReleased, false)),
  );
  const groupsBy = (key: "endToEndId" | "submissionId"): (typeof rows)[] =>
    [...new Set(rows.map((row) => row[key]))].map((value) => rows.filter((row) => row[key] === value));
  const payments = groupsBy("endToEndId").filter(([first]) => id || first?.iban === partyIban);
  const files = groupsBy("submissionId").filter(
    (file) => !partyIban && new Set(file.map((row) => row.endToEndId)).size > 1,
  );
  const [found, another] = [...payments, ...files].filter(
    (group) => sum(group.map((row) => row.amount)) === -amount,
  );
  return found && !another
    ? found.map(({ bill, amount, cashDiscount }) => ({ bill, amount, cashDiscount }))
    : [];
}

async function transfersWhere(
  { tx, actor }: Context,
  where: SQL | undefined,
): Promise<(BillTransfer & { bill: Bill })[]> {
  const rows = await tx
    .select({ transfer: billTransfers, bill: bills })
    .from(billTransfers)
    .innerJoin(bills, eq(bills.id, billTransfers.billId))
    .where(and(eq(billTransfers.companyId, actor.companyId), where))
    .orderBy(bills.number);
  return rows.map(({ transfer, bill }) => ({ ...transfer, bill }));
}
