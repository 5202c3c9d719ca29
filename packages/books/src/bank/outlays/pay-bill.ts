import { addDays, type Context } from "@prokura/core";
import { type BillPayment, matches, transactions } from "@prokura/db";
import { and, between, eq, inArray, notExists, sql } from "drizzle-orm";
import { billNumber } from "../../bills/find";
import type { ViewedBill } from "../../bills/view";
import { isOpenDay } from "../../periods/closed";
import { takeNumbers } from "../../take-numbers";
import { assign, setBy } from "../transactions/assign";
import { partyKeyOf } from "../transactions/party-key";
import { type PlannedAccount, readyAccount } from "./payer";

const daysApart = 7;

/** The same payment, entered before as a transaction, whose category would count the cost again. */
async function enteredBefore(
  { tx }: Context,
  account: PlannedAccount,
  party: string,
  { euros, paidOn }: BillPayment,
): Promise<string | undefined> {
  const [found] = await tx
    .select({ id: transactions.id })
    .from(transactions)
    .where(
      and(
        eq(transactions.accountId, account.id),
        eq(transactions.amount, 0 - euros),
        between(transactions.bookedOn, addDays(paidOn, -daysApart), addDays(paidOn, daysApart)),
        inArray(transactions.partyKey, [partyKeyOf(party), ""]),
        isOpenDay(sql`booked_on`),
        notExists(
          tx.select({ id: matches.id }).from(matches).where(eq(matches.transactionId, transactions.id)),
        ),
      ),
    )
    .limit(1);
  return found?.id;
}

async function enter(
  context: Context,
  account: PlannedAccount,
  bill: ViewedBill,
  payment: BillPayment,
): Promise<string> {
  const [id, party] = [crypto.randomUUID(), bill.vendor.name];
  await context.tx.insert(transactions).values({
    id,
    companyId: context.actor.companyId,
    number: await takeNumbers(context, "transaction"),
    accountId: account.id,
    bookedOn: payment.paidOn,
    amount: 0 - payment.euros,
    party,
    partyKey: partyKeyOf(party),
    memo: bill.reference ?? billNumber(bill),
  });
  return id;
}

/** Matches a bill's payment to a transaction on the payer's account, so that no statement is taken to hold it. */
export async function coverPrivately(
  context: Context,
  account: PlannedAccount,
  bill: ViewedBill,
  payment: BillPayment,
): Promise<void> {
  await readyAccount(context, account);
  const id =
    (await enteredBefore(context, account, bill.vendor.name, payment)) ??
    (await enter(context, account, bill, payment));
  await context.tx.insert(matches).values({
    companyId: context.actor.companyId,
    transactionId: id,
    billPaymentId: payment.id,
    amount: 0 - payment.euros,
    ownsPayment: true,
  });
  const reason = { by: "match", document: billNumber(bill) } as const;
  await assign(context, [{ id, parts: [], status: setBy(context).status, reason }]);
}
