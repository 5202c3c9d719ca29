import type { Context } from "@prokura/core";
import {
  bankAccounts,
  billPayments,
  bills,
  ledgerEntries,
  matches,
  transactions,
  vendors,
} from "@prokura/db";
import { and, eq, exists, inArray, isNull, sql } from "drizzle-orm";
import { among } from "../among";
import { followPurchases } from "../assets/book";
import { loadFounding } from "../founding/load";
import { bearsOnFounding, foundingEntries, foundingSources, paymentsSinceOpening } from "../founding/settle";
import { grouped } from "../grouped";
import { isIncorporated } from "../paper/parties";
import { bearsOnWages, wantedSettlements } from "../payroll/settlements";
import { loadLock } from "../periods/closed";
import { openFrom } from "../periods/lock";
import { loadVatCalendar } from "../taxes/settings/calendar";
import { postBill } from "./bill-rules";
import { correctionsFor, countedFrom } from "./corrections";
import { exchangeEntries } from "./holdings";
import { type AnyEntry, bookAll, entriesWhere, standing, type Unbooked } from "./journal";
import { withoutInputTax } from "./part-shares";
import { byTenDayRule, paysVatByTenthOfJanuary } from "./ten-day-rule";
import { postTransaction } from "./transaction-rules";

// Transactions and bills can be edited and deleted, and the ledger cannot. Whatever changes one calls these, which
// reverse each entry that no longer fits the record and add what is missing.

const groupOf = ({ transactionId, billId, sourceId, kind }: AnyEntry | Unbooked): string =>
  `${sourceId ?? transactionId ?? billId} ${kind}`;

async function bringInLine(context: Context, booked: AnyEntry[], wanted: Unbooked[]): Promise<void> {
  const firstOpen = openFrom(await loadLock(context));
  const founding = await loadFounding(context);
  // What was bought or paid for a company before its deed counts from that day.
  const due = wanted.map((entry) =>
    founding && !entry.sourceId ? countedFrom(entry, founding.notarisedOn) : entry,
  );
  const [has, wants] = [grouped(standing(booked), groupOf), grouped(due, groupOf)];
  const entries = [...new Set([...wants.keys(), ...has.keys()])].flatMap((group) =>
    correctionsFor(has.get(group) ?? [], wants.get(group) ?? [], firstOpen),
  );
  await bookAll(context, [
    ...entries.filter(({ reversesId }) => reversesId),
    ...entries.filter(({ reversesId }) => !reversesId),
  ]);
  if (bearsOnFounding(booked, founding) || bearsOnFounding(wanted, founding)) await rebookFounding(context);
  if (booked.some(bearsOnWages) || wanted.some(bearsOnWages)) {
    const settling = await wantedSettlements(context);
    await rebookSources(context, settling.ids, settling.wanted);
  }
}

/** `wanted` is all that these records of the ledger's own should have posted. One that is gone has nothing. */
export async function rebookSources(
  context: Context,
  ids: readonly string[],
  wanted: Unbooked[],
): Promise<void> {
  if (ids.length === 0) return;
  await bringInLine(context, await entriesWhere(context, among(ledgerEntries.sourceId, ids)), wanted);
}

/** The founding's entries follow from it and from the rest of the ledger. */
export async function rebookFounding(context: Context): Promise<void> {
  const founding = await loadFounding(context);
  const wanted = founding ? await foundingEntries(context, founding) : await paymentsSinceOpening(context);
  const ids = [...(await foundingSources(context)), ...wanted.flatMap(({ sourceId }) => sourceId ?? [])];
  await rebookSources(context, ids, wanted);
}

/** Takes accounts in other currencies. */
export async function rebookExchange(context: Context, accountIds: readonly string[]): Promise<void> {
  if (accountIds.length > 0)
    await rebookSources(context, accountIds, await exchangeEntries(context, accountIds));
}

/** A person has said that there is no receipt, and none has been linked since. */
const isUnproved = sql<boolean>`(transactions.without_receipt is not null
  and not exists (select from receipt_links where transaction_id = transactions.id))`;

/** Takes up to a few thousand at a time, deleted ones too. */
export async function rebookTransactions(context: Context, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const { tx } = context;
  const rows = await tx
    .select({ transaction: transactions, kind: bankAccounts.kind, isUnproved })
    .from(transactions)
    .innerJoin(bankAccounts, eq(bankAccounts.id, transactions.accountId))
    .where(among(transactions.id, ids))
    .orderBy(transactions.number);
  const matched = grouped(
    await tx.select().from(matches).where(inArray(matches.transactionId, ids)),
    ({ transactionId }) => transactionId,
  );
  const calendar =
    !isIncorporated(context.company) && rows.some(({ transaction }) => paysVatByTenthOfJanuary(transaction))
      ? await loadVatCalendar(context)
      : undefined;
  const wanted = rows.map(({ transaction, kind, isUnproved }): Unbooked => {
    const { id, number, bookedOn, currency, party, accountId } = transaction;
    // A refund lowers the input tax with or without a receipt (§ 17(1) UStG).
    const parts = transaction.parts.map((part) =>
      isUnproved && part.amount < 0 ? withoutInputTax(part) : part,
    );
    const postings = postTransaction({ ...transaction, parts }, matched.get(id) ?? [], kind);
    const voucher = `U-${number}`;
    return {
      kind: "transaction",
      transactionId: id,
      bankAccountId: accountId,
      voucher,
      bookedOn,
      currency,
      party,
      postings: calendar ? byTenDayRule(calendar, transaction, postings) : postings,
    };
  });
  const booked = await entriesWhere(context, among(ledgerEntries.transactionId, ids));
  await bringInLine(context, booked, wanted);
  await followPurchases(context, ids);
  const foreign = [...booked, ...wanted].filter(({ currency }) => currency !== "EUR");
  const held = [...new Set(foreign.flatMap(({ bankAccountId }) => bankAccountId ?? []))];
  await rebookExchange(context, held);
  const paymentIds = [...matched.values()].flat().flatMap(({ billPaymentId }) => billPaymentId ?? []);
  await rebookUndocumented(context, paymentIds);
}

/** The input tax of a bill without a document depends on what is said of the transactions that pay it. */
export async function rebookUndocumented(context: Context, paymentIds: readonly string[]): Promise<void> {
  if (paymentIds.length === 0) return;
  const found = await context.tx
    .selectDistinct({ id: bills.id })
    .from(billPayments)
    .innerJoin(bills, eq(bills.id, billPayments.billId))
    .where(and(among(billPayments.id, paymentIds), isNull(bills.receiptId)));
  await rebookBills(
    context,
    found.map(({ id }) => id),
  );
}

export async function rebookBills(context: Context, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const { tx } = context;
  const unprovedPayments = tx
    .select({ id: matches.id })
    .from(billPayments)
    .innerJoin(matches, eq(matches.billPaymentId, billPayments.id))
    .innerJoin(transactions, eq(transactions.id, matches.transactionId))
    .where(and(eq(billPayments.billId, bills.id), isNull(bills.receiptId), isUnproved));
  const rows = await tx
    .select({ bill: bills, vendor: vendors, isUnproved: exists(unprovedPayments) })
    .from(bills)
    .innerJoin(vendors, eq(vendors.id, bills.vendorId))
    .where(inArray(bills.id, ids))
    .orderBy(bills.number);
  const paid = grouped(
    await tx
      .select()
      .from(billPayments)
      .where(inArray(billPayments.billId, ids))
      .orderBy(billPayments.paidOn, billPayments.createdAt, billPayments.id),
    ({ billId }) => billId,
  );
  const wanted = rows.flatMap(({ bill, vendor, isUnproved }): Unbooked[] => {
    const { id, number, reference, suppliedOn, currency, exchangeRate } = bill;
    const partner = {
      vendorId: vendor.id,
      party: vendor.name,
      partnerCountry: vendor.country,
      partnerVatId: vendor.vatId,
    };
    const shared = {
      ...partner,
      billId: id,
      voucher: reference ?? `ER-${number}`,
      suppliedOn,
      currency,
      exchangeRate,
    };
    const parts = isUnproved && bill.gross > 0 ? bill.parts.map(withoutInputTax) : bill.parts;
    return postBill({ ...bill, parts }, paid.get(id) ?? []).map((entry) => ({ ...shared, ...entry }));
  });
  await bringInLine(context, await entriesWhere(context, inArray(ledgerEntries.billId, ids)), wanted);
  await followPurchases(context, ids);
}
