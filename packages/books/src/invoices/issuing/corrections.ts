import { type Context, dayOf, refuse, refuseAsNotFound } from "@prokura/core";
import { type Invoice, invoices, type Paper } from "@prokura/db";
import { and, eq, ne } from "drizzle-orm";
import { standing } from "../../ledger/journal";
import { postCancellation, postCredit, postReversal } from "../../ledger/rules";
import { addedUp } from "../../ledger/shares";
import { loadLock } from "../../periods/closed";
import { closedDayIn } from "../../periods/lock";
import { rebalance } from "../payments/balance";
import {
  type Claim,
  claimOf,
  type Issued,
  isIssued,
  requireIssued,
  requireUndeducted,
} from "../payments/claim";
import { reversePayment } from "../payments/record";
import { cancellationOf } from "./correction-paper";
import type { Creditable } from "./credit-paper";
import { depositsOf } from "./deposits";
import { issueCorrection } from "./freeze";

/** An invoice or a credit that stands, with its claim. */
export interface Correctable {
  target: Issued;
  claim: Claim;
  /** The credits that stand on it, oldest first. */
  credits: Issued[];
}

export interface Corrected {
  correction: Issued;
  /** As it now stands. */
  invoice: Issued;
}

export async function correctable(context: Context, invoice: Invoice): Promise<Correctable> {
  const target = requireIssued(invoice);
  const { id, kind, status, number } = target;
  if (kind === "cancellation") {
    refuse("isCancellation", {
      de: `${number} ist selbst eine Stornorechnung. Soll die Leistung doch berechnet werden, schreiben Sie eine neue Rechnung.`,
      en: `${number} is itself a cancellation. To charge for the supply after all, write a new invoice.`,
    });
  }
  if (status === "cancelled") {
    refuse("alreadyCancelled", {
      de: `${number} ist schon storniert.`,
      en: `${number} has been cancelled already.`,
    });
  }
  const claim = await claimOf(context, target);
  await requireUndeducted(context, claim.invoice);
  const credits = await context.tx
    .select()
    .from(invoices)
    .where(and(eq(invoices.correctsId, id), ne(invoices.status, "cancelled")))
    .orderBy(invoices.createdAt);
  return { target, claim, credits: credits.filter(isIssued) };
}

async function cancelOne(context: Context, claim: Claim, corrects: Issued, reason?: string): Promise<Issued> {
  const paper = cancellationOf(corrects.paper, dayOf(new Date()), reason);
  const entry =
    claim.entries.find(({ correctionId }) => (correctionId ?? claim.invoice.id) === corrects.id) ??
    refuseAsNotFound();
  const voided = postCancellation(entry.postings, corrects.issuedOn, paper.issuedOn);
  // Where its VAT is in a closed month, it is too late to be void from the start.
  const isTooLate = closedDayIn(await loadLock(context), voided);
  const postings = isTooLate ? postReversal(entry.postings, paper.issuedOn) : voided;
  return issueCorrection(context, claim, {
    kind: "cancellation",
    corrects,
    paper,
    postings,
    reversesId: entry.id,
  });
}

/** Its credits, cash discounts and write-offs go with an invoice, so that just the money which came in is left. */
export async function cancel(
  context: Context,
  { target, claim, credits }: Correctable,
  reason?: string,
): Promise<Corrected> {
  const isCredit = target.kind === "credit";
  for (const credit of isCredit ? [target] : credits) {
    await context.tx.update(invoices).set({ status: "cancelled" }).where(eq(invoices.id, credit.id));
  }
  for (const credit of credits) await cancelOne(context, claim, credit, reason);
  const waived = standing(claim.entries).filter(({ kind }) => kind === "cashDiscount" || kind === "writeOff");
  for (const entry of isCredit ? [] : waived) await reversePayment(context, claim, entry, dayOf(new Date()));
  const correction = await cancelOne(context, claim, target, reason);
  return { correction, invoice: await rebalance(context, claim.invoice) };
}

/** A final invoice is for the whole supply, so its deposits can be credited with it. */
export async function creditable(
  context: Context,
  { target, claim, credits }: Correctable,
): Promise<Creditable> {
  if (target.kind === "credit") {
    refuse("isCredit", {
      de: `${target.number} ist selbst eine Rechnungskorrektur. Stornieren Sie sie, wenn sie falsch ist.`,
      en: `${target.number} is itself a credit note. Cancel it if it is wrong.`,
    });
  }
  const whole = [claim, ...(await depositsOf(context, target))];
  return {
    original: target.paper,
    earlier: credits.map(({ paper }) => paper),
    left: addedUp(whole.flatMap(({ billed }) => billed)),
  };
}

export async function credit(
  context: Context,
  claim: Claim,
  { left }: Creditable,
  paper: Paper,
): Promise<Corrected> {
  const postings = postCredit(claim, paper, left);
  const correction = await issueCorrection(context, claim, {
    kind: "credit",
    corrects: claim.invoice,
    paper,
    postings,
  });
  return { correction, invoice: await rebalance(context, claim.invoice) };
}
