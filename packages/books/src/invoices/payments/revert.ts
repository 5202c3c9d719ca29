import { type Context, dayOf, type Revert, refuse, type Text, undoneRevisions } from "@prokura/core";
import { type Change, matches, type Payment, payments } from "@prokura/db";
import { eq, inArray } from "drizzle-orm";
import { type Entry, owedBy, standing } from "../../ledger/journal";
import { totalOf } from "../../ledger/shares";
import { carryBack, carryOver } from "../issuing/replacement";
import { paidOf, rebalance } from "./balance";
import { type Claim, loadClaim, requireUndeducted } from "./claim";
import { type NewPayment, opposite, recordPayment, recordReturn, reversePayment } from "./record";

/** A counter-entry leaves no trace on the rows that it answers, so the trail has to say. */
export async function requireNotUndone(context: Context, [change]: Change[]): Promise<void> {
  if (!change || !(await undoneRevisions(context, change.revision)).includes(change.revision)) return;
  refuse("alreadyUndone", { de: "Das ist schon zurückgenommen.", en: "This has been undone already." });
}

async function paymentsIn({ tx }: Context, changes: Change[]): Promise<Payment[]> {
  const ids = changes.filter(({ tableName }) => tableName === "payments").map(({ rowId }) => rowId);
  const rows = await tx.select().from(payments).where(inArray(payments.id, ids));
  return rows.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

/** A match that has come back with it moves on to the new payment. */
async function recordAfresh(
  context: Context,
  claim: Claim,
  payment: NewPayment,
  oldId: string,
): Promise<void> {
  const { tx } = context;
  const isReturn =
    payment.amount < 0 &&
    totalOf(claim.open).original >= 0 &&
    (await tx.$count(matches, eq(matches.paymentId, oldId))) > 0;
  const id = await (isReturn ? recordReturn : recordPayment)(context, claim.invoice, payment);
  await tx.update(matches).set({ paymentId: id }).where(eq(matches.paymentId, oldId));
  await tx.update(matches).set({ discountId: id }).where(eq(matches.discountId, oldId));
}

/** A reversal is taken back by recording afresh what it reversed. */
async function takeBack(context: Context, payment: Payment): Promise<void> {
  const claim = await loadClaim(context, payment.invoiceId);
  await requireUndeducted(context, claim.invoice);
  if (payment.reversesId) return recordAfresh(context, claim, opposite(payment), payment.reversesId);
  const entries = standing(claim.entries);
  const isRecordedAfresh = ({ kind, bookedOn, postings }: Entry): boolean =>
    kind === payment.kind && bookedOn === payment.paidOn && owedBy(postings).original === -payment.amount;
  // A cancellation may have reversed it for good.
  const entry =
    entries.find(({ paymentId }) => paymentId === payment.id) ?? entries.findLast(isRecordedAfresh);
  if (entry) await reversePayment(context, claim, entry);
}

/** Money that never came cannot have gone on: a new invoice keeps only what is left of it, and a refund is in the way. */
export async function settle(context: Context, invoiceId: string): Promise<void> {
  const before = await loadClaim(context, invoiceId);
  const successor = paidOf(before) < 0 ? await carryBack(context, before) : undefined;
  const claim = await loadClaim(context, invoiceId);
  // A final invoice may have refunded more than was paid on it: its deposit. Nothing is then left open.
  if (paidOf(claim) < 0 && totalOf(claim.open).original > 0) refuseAsRefunded();
  const invoice = await rebalance(context, claim.invoice);
  if (!successor) return;
  if (successor.status !== "cancelled")
    await carryOver(context, { ...claim, invoice }, successor, dayOf(new Date()));
  await settle(context, successor.id);
}

/** Answers each payment that these changes recorded with a counter-entry. */
export async function takeBackPayments(context: Context, changes: Change[]): Promise<void> {
  await requireNotUndone(context, changes);
  const made = await paymentsIn(context, changes);
  for (const payment of made.toReversed()) await takeBack(context, payment);
  for (const id of new Set(made.map(({ invoiceId }) => invoiceId))) await settle(context, id);
}

/** Answers these payments of one invoice with counter-entries, the latest first, unless they have one. */
export async function reverseRecorded(
  context: Context,
  invoiceId: string,
  ids: readonly string[],
): Promise<void> {
  const { invoice, entries } = await loadClaim(context, invoiceId);
  await requireUndeducted(context, invoice);
  for (const entry of standing(entries).toReversed()) {
    if (!ids.includes(entry.paymentId ?? "")) continue;
    await reversePayment(context, await loadClaim(context, invoiceId), entry);
  }
  await settle(context, invoiceId);
}

export function revertPayments(outcome: Text): Revert {
  return { kind: "compensate", outcome, run: takeBackPayments };
}

function refuseAsRefunded(): never {
  refuse("refundedSince", {
    de: "Diese Zahlung wurde inzwischen erstattet. Nehmen Sie zuerst die Erstattung zurück.",
    en: "This payment has since been refunded. Undo the refund first.",
  });
}
