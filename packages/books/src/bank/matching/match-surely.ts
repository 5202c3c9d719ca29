import type { Context } from "@prokura/core";
import { receiptLinks } from "@prokura/db";
import { loadTransferShares } from "../../bills/transfers/on-statement";
import { assign } from "../transactions/assign";
import { sharesOf } from "./allocate";
import { type Findings, findSure, seeksPayable, seeksReceipt, useUp } from "./find-sure";
import { fitOf } from "./fit";
import { loadLinked } from "./load-linked";
import { payablesAround } from "./load-payables";
import { receiptsAround } from "./load-receipts";
import type { Linked, Matchable } from "./matchable";
import { applyReceipts } from "./receipt-links";
import { recordShares } from "./record-shares";
import type { Pairing } from "./sure";

export interface Matching {
  /** The transactions that now pay invoices or bills in full. They are booked, and need no category. */
  matched: Set<string>;
  /** By transaction, the number of an invoice or bill that it may pay. A category could count that money twice. */
  likely: Map<string, string>;
}

/** Transfers that were prepared here, each of whose bills still waits for just that money. */
async function byTransfer(
  context: Context,
  some: readonly Linked[],
  payables: Matchable[],
): Promise<Pairing[]> {
  const sharesIn = await loadTransferShares(context, some);
  return some.flatMap((transaction) => {
    const shares = sharesIn(transaction);
    const slots = shares.flatMap(({ billId, amount, cashDiscount }) => {
      const bill = payables.find(({ id }) => id === billId);
      if (!bill || transaction.dismissedIds.includes(billId)) return [];
      const discount = cashDiscount ? { amount: -cashDiscount, until: transaction.bookedOn } : null;
      const fit = fitOf(transaction, -amount, [{ ...bill, discount }]);
      return fit?.slots.map((slot) => ({ ...slot, document: bill })) ?? [];
    });
    if (shares.length === 0 || new Set(slots.map(({ document }) => document)).size < shares.length) return [];
    useUp({ transaction, slots });
    return { transaction, slots };
  });
}

export async function findPayments(context: Context, all: readonly Linked[]): Promise<Findings> {
  const some = all.filter(seeksPayable);
  const payables = some.length > 0 ? await payablesAround(context, some) : [];
  if (payables.length === 0) return { sure: [], likely: [] };
  const prepared = await byTransfer(context, some, payables);
  const isPrepared = new Set(prepared.map(({ transaction }) => transaction.id));
  const seeks = (one: Linked): boolean => seeksPayable(one) && !isPrepared.has(one.id);
  const { sure, likely } = await findSure(context, some, payables, seeks);
  return { sure: [...prepared, ...sure], likely };
}

export async function pay(context: Context, pairings: readonly Pairing[]): Promise<void> {
  await recordShares(
    context,
    pairings.flatMap(({ transaction, slots }) =>
      sharesOf(transaction, slots).map((share) => ({ ...share, transaction })),
    ),
  );
  await assign(
    context,
    pairings.map(({ transaction: { id }, slots }) => {
      const document = [...new Set(slots.map((slot) => slot.document.number))].join(", ");
      return { id, parts: [], status: "booked", reason: { by: "match", document } };
    }),
  );
}

/** Gives these transactions the receipts that are surely theirs, or `only` that one. Returns those that got one. */
export async function attachSurely(
  context: Context,
  all: readonly Linked[],
  only?: string,
): Promise<Linked[]> {
  const some = all.filter(seeksReceipt);
  if (some.length === 0) return [];
  const { sure } = await findSure(context, some, await receiptsAround(context, some), seeksReceipt);
  const found = sure.filter(({ slots }) => !only || slots.some(({ document }) => document.id === only));
  if (found.length === 0) return [];
  const { companyId } = context.actor;
  const links = found.flatMap(({ transaction, slots }) =>
    slots.map(({ document }) => ({ companyId, transactionId: transaction.id, receiptId: document.id })),
  );
  await context.tx.insert(receiptLinks).values(links);
  const proved = found.map(({ transaction }) => transaction);
  await applyReceipts(context, proved);
  return proved;
}

/**
 * Within a write: matches what is beyond doubt to invoices, bills and receipts. It takes up to two thousand
 * transactions, and the number of its queries does not grow with them.
 */
export async function matchSurely(context: Context, some: readonly { id: string }[]): Promise<Matching> {
  const linked = await loadLinked(context, some);
  const { sure, likely } = await findPayments(context, linked);
  await pay(context, sure);
  await attachSurely(context, sure.length > 0 ? await loadLinked(context, some) : linked);
  return {
    matched: new Set(sure.map(({ transaction }) => transaction.id)),
    likely: new Map(likely.map(({ transaction, document }) => [transaction.id, document.number])),
  };
}
