import { type Context, orRefused, refuse } from "@prokura/core";
import { billPayments, matches, receiptLinks, transactions } from "@prokura/db";
import { and, eq, inArray, type SQL } from "drizzle-orm";
import { isWithin, rebalanceBill } from "../../bills/payments/balance";
import { grouped } from "../../grouped";
import { reverseRecorded } from "../../invoices/payments/revert";
import { rebookUndocumented } from "../../ledger/rebook";
import { assign } from "../transactions/assign";
import { idsOf } from "./load-linked";
import { matchesWhere, type NamedMatch } from "./load-matches";

async function removeFromBill(context: Context, billId: string, own: NamedMatch[]): Promise<void> {
  const ids = own.flatMap(({ billPaymentId }) => billPaymentId ?? []);
  await context.tx.delete(billPayments).where(inArray(billPayments.id, ids));
  const { open, gross } = await rebalanceBill(context, billId);
  if (isWithin(open, gross)) return;
  refuse("paidSince", { de: "Eine spätere Zahlung baut darauf auf.", en: "A later payment builds on it." });
}

/**
 * A payment goes with the match that recorded it. Where a refund or a final invoice has built on it since, it stays
 * as if it had been recorded by hand. The transactions are left without parts.
 */
export async function takeAway(context: Context, gone: readonly NamedMatch[]): Promise<void> {
  await context.tx.delete(matches).where(inArray(matches.id, idsOf(gone)));
  const owning = gone.filter(({ ownsPayment }) => ownsPayment);
  for (const [id, own] of grouped(owning, ({ documentId }) => documentId)) {
    const paymentIds = own.flatMap(({ paymentId, discountId }) => [paymentId ?? [], discountId ?? []].flat());
    await orRefused(() =>
      context.tx.transaction((tx) =>
        paymentIds.length > 0
          ? reverseRecorded({ ...context, tx }, id, paymentIds)
          : removeFromBill({ ...context, tx }, id, own),
      ),
    );
  }
  await rebookUndocumented(
    context,
    gone.flatMap(({ billPaymentId }) => billPaymentId ?? []),
  );
  const ids = [...new Set(gone.map(({ transactionId }) => transactionId))];
  await assign(
    context,
    ids.map((id) => ({ id, parts: [], status: "open", reason: null })),
  );
}

const matchesAtOnce = 2000;

/** Frees the transactions that meet `where` of all matches and receipts, so that they can be deleted. */
export async function unmatchAll(context: Context, where: SQL | undefined): Promise<void> {
  const { tx, actor } = context;
  const ids = tx
    .select({ id: transactions.id })
    .from(transactions)
    .where(and(eq(transactions.companyId, actor.companyId), where));
  await tx.delete(receiptLinks).where(inArray(receiptLinks.transactionId, ids));
  const all = await matchesWhere(context, inArray(matches.transactionId, ids));
  for (let from = 0; from < all.length; from += matchesAtOnce) {
    await takeAway(context, all.slice(from, from + matchesAtOnce));
  }
}
