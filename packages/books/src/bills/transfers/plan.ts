import { type Context, dayOf, sum, type Text, type Transfer } from "@prokura/core";
import { type Bill, bills, vendors } from "@prokura/db";
import { and, eq, inArray, lt, or } from "drizzle-orm";
import { later } from "../../ledger/tax-days";
import { obstacleTo, reasons } from "./obstacles";
import { payerOf } from "./payer";
import { type Owed, paymentOf, transferBill } from "./payment";
import { standingTransfers } from "./standing";

/** The chosen bills, and the credit notes that their vendors still owe. */
function loadOwed({ tx }: Context, ids: string[]): Promise<Owed[]> {
  const theirVendors = tx.select({ id: bills.vendorId }).from(bills).where(inArray(bills.id, ids));
  const isCredit = and(inArray(bills.vendorId, theirVendors), eq(bills.status, "open"), lt(bills.open, 0));
  return tx
    .select({ bill: bills, vendor: vendors })
    .from(bills)
    .innerJoin(vendors, eq(vendors.id, bills.vendorId))
    .where(or(inArray(bills.id, ids), isCredit))
    .orderBy(bills.number);
}

/** Takes from `credits` those that leave something of the bill to pay. */
function setOff({ vendorId, open }: Bill, credits: Set<Owed>): Bill[] {
  const taken: Bill[] = [];
  for (const credit of credits) {
    const left = open + sum([...taken, credit.bill].map((one) => one.open));
    if (credit.bill.vendorId === vendorId && left > 0 && credits.delete(credit)) taken.push(credit.bill);
  }
  return taken;
}

/** What a request comes to as things stand. `paid` holds each payment's bill, in their order. */
export async function planTransfer(
  context: Context,
  request: Transfer["request"],
): Promise<{ transfer: Transfer; paid: Owed[] }> {
  const executeOn = later(dayOf(new Date()), request.executeOn);
  const owed = await loadOwed(context, request.bills);
  const standing = await standingTransfers(
    context,
    owed.map(({ bill }) => bill.id),
  );
  const why = new Map<Owed, Text>();
  for (const one of owed) {
    const obstacle = obstacleTo(one.bill, one.vendor, standing.get(one.bill.id));
    const reason = obstacle ?? (request.without.includes(one.bill.id) ? reasons.byChoice : undefined);
    if (reason) why.set(one, reason);
  }
  const usable = owed.filter((one) => !why.has(one));
  const [paid, credits] = [
    usable.filter(({ bill }) => bill.open > 0),
    new Set(usable.filter(({ bill }) => bill.open < 0)),
  ];
  const payments = [];
  for (const one of paid) payments.push(await paymentOf(context, one, setOff(one.bill, credits), executeOn));
  for (const credit of credits) why.set(credit, reasons.nothingToSetOff);
  const leftOut = [...why]
    .filter(([{ bill }, reason]) => request.bills.includes(bill.id) || reason === reasons.byChoice)
    .map(([one, reason]) => ({ ...transferBill(one), reason, isByChoice: reason === reasons.byChoice }));
  const total = sum(payments.map(({ amount }) => amount));
  const payer = await payerOf(context, request.account);
  return { transfer: { ...payer, executeOn, total, payments, leftOut, request }, paid };
}
