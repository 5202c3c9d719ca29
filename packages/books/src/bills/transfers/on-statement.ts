import { addDays, type Context, sum } from "@prokura/core";
import { type BillTransfer, billTransfers, type Transaction } from "@prokura/db";
import { and, between, eq, inArray, or } from "drizzle-orm";
import { grouped } from "../../grouped";

type Booked = Pick<Transaction, "amount" | "currency" | "bookedOn" | "endToEndId" | "memo" | "partyIban">;

/** A file may be handed in weeks late, and a GiroCode scanned before its day. */
const days = { late: 30, early: 30 };

function idIn({ endToEndId, memo }: Booked): string | undefined {
  return /ER-\d+-[\dA-F]{8}/.exec(`${endToEndId} ${memo}`.toUpperCase())?.[0];
}

/**
 * Gives the bills that one of these transactions pays, where it is beyond doubt a transfer that was prepared here: by
 * its end-to-end id, by payee and amount, or as a whole file by its sum. The shares come to the transaction's amount,
 * negated. A bill among them may have been marked paid by hand since.
 */
export async function loadTransferShares(
  { tx, actor }: Context,
  some: readonly Booked[],
): Promise<(transaction: Booked) => BillTransfer[]> {
  const booked = some.map(({ bookedOn }) => bookedOn).sort();
  const [first, last] = [booked[0], booked.at(-1)];
  if (!first || !last) return () => [];
  const isAround = between(billTransfers.executeOn, addDays(first, -days.late), addDays(last, days.early));
  const isNamed = inArray(
    billTransfers.endToEndId,
    some.flatMap((one) => idIn(one) ?? []),
  );
  const rows = await tx
    .select()
    .from(billTransfers)
    .where(and(eq(billTransfers.companyId, actor.companyId), or(isAround, isNamed)));
  const payments = grouped(rows, ({ endToEndId }) => endToEndId);
  const files = [...grouped(rows, ({ submissionId }) => submissionId).values()].filter(
    (file) => new Set(file.map(({ endToEndId }) => endToEndId)).size > 1,
  );
  const bySum = grouped([...payments.values(), ...files], (group) => sum(group.map(({ amount }) => amount)));

  return (transaction) => {
    const { amount, currency, bookedOn, partyIban } = transaction;
    if (currency !== "EUR" || amount >= 0) return [];
    const id = idIn(transaction);
    const stands = ({ executeOn, isReleased }: BillTransfer): boolean =>
      !isReleased && executeOn >= addDays(bookedOn, -days.late) && executeOn <= addDays(bookedOn, days.early);
    const [found = [], another] = (bySum.get(-amount) ?? []).filter((group) => {
      if (id) return group === payments.get(id);
      return group.every(stands) && (files.includes(group) ? !partyIban : group[0]?.iban === partyIban);
    });
    return another ? [] : found;
  };
}
