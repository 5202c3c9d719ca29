import { isDeepStrictEqual } from "node:util";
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
import { grouped } from "../grouped";
import { postBill } from "./bill-rules";
import { type AnyEntry, bookAll, entriesWhere, standing, type Unbooked } from "./journal";
import { withoutInputTax } from "./part-shares";
import { postReversal } from "./rules";
import { postTransaction } from "./transaction-rules";

// Transactions and bills can be edited and deleted, and the ledger cannot. Whatever changes one calls these, which
// reverse each entry that no longer fits the record and add what is missing.

const compared = [
  "kind",
  "bookedOn",
  "voucher",
  "currency",
  "vendorId",
  "bankAccountId",
  "postings",
] as const;
const ownerOf = ({ transactionId, billId }: AnyEntry | Unbooked): string | null | undefined =>
  transactionId ?? billId;

async function bringInLine(context: Context, booked: AnyEntry[], wanted: Unbooked[]): Promise<void> {
  const stale = new Set(standing(booked));
  const byOwner = grouped([...stale], ownerOf);
  const missing = wanted.filter((entry) => {
    const fits = (one: AnyEntry): boolean =>
      stale.has(one) && compared.every((key) => isDeepStrictEqual(one[key], entry[key] ?? null));
    const there = byOwner.get(ownerOf(entry))?.find(fits);
    return there ? !stale.delete(there) : entry.postings.length > 0;
  });
  const reversals = [...stale].map(({ id, companyId, revision, createdAt, postings, ...entry }) => ({
    ...entry,
    reversesId: id,
    postings: postReversal(postings),
  }));
  await bookAll(context, [...reversals, ...missing]);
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
      postings,
    };
  });
  await bringInLine(context, await entriesWhere(context, among(ledgerEntries.transactionId, ids)), wanted);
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
}
