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
import { eq, inArray } from "drizzle-orm";
import { among } from "../among";
import { grouped } from "../grouped";
import { postBill } from "./bill-rules";
import { type AnyEntry, bookAll, entriesWhere, standing, type Unbooked } from "./journal";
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

/** Takes up to a few thousand at a time, deleted ones too. */
export async function rebookTransactions(context: Context, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const { tx } = context;
  const rows = await tx
    .select({ transaction: transactions, kind: bankAccounts.kind })
    .from(transactions)
    .innerJoin(bankAccounts, eq(bankAccounts.id, transactions.accountId))
    .where(among(transactions.id, ids))
    .orderBy(transactions.number);
  const matched = grouped(
    await tx.select().from(matches).where(inArray(matches.transactionId, ids)),
    ({ transactionId }) => transactionId,
  );
  const wanted = rows.map(({ transaction, kind }): Unbooked => {
    const { id, number, bookedOn, currency, party, accountId } = transaction;
    const postings = postTransaction(transaction, matched.get(id) ?? [], kind);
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
}

export async function rebookBills(context: Context, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const { tx } = context;
  const rows = await tx
    .select({ bill: bills, vendor: vendors })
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
  const wanted = rows.flatMap(({ bill, vendor }): Unbooked[] => {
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
    return postBill(bill, paid.get(id) ?? []).map((entry) => ({ ...shared, ...entry }));
  });
  await bringInLine(context, await entriesWhere(context, inArray(ledgerEntries.billId, ids)), wanted);
}
