import { type Cents, type Context, type Day, refuse } from "@prokura/core";
import { type Invoice, invoices, type Paper, payments } from "@prokura/db";
import { and, eq, inArray } from "drizzle-orm";
import { cancellationIn, standing } from "../../ledger/journal";
import { portionOf, totalOf } from "../../ledger/shares";
import { later, supplyDayOf, taxDayOf } from "../../ledger/tax-days";
import { monthStart } from "../../paper";
import { createDraft } from "../drafts/store";
import { rebalance } from "../payments/balance";
import { type Claim, claimOf, type Issued, requireUndeducted } from "../payments/claim";
import { opposite, recordPayment, reversePayment } from "../payments/record";

/** A draft with the same content. It is for the same supply, even where that date was only assumed. */
export async function redraft(context: Context, cancelled: Issued): Promise<Invoice> {
  const { id: replacesId, clientId, kind, depositIds, offerId } = cancelled;
  if (await context.tx.$count(invoices, eq(invoices.replacesId, replacesId))) {
    refuse("alreadyUndone", {
      de: `Für ${cancelled.number} gibt es schon einen neuen Entwurf oder eine neue Rechnung.`,
      en: `There is already a new draft or invoice in place of ${cancelled.number}.`,
    });
  }
  const { suppliedFrom, suppliedUntil } = cancelled.paper;
  const terms = { ...cancelled.terms, issuedOn: undefined, suppliedFrom, suppliedUntil };
  return createDraft(context, { clientId, kind, terms, depositIds, replacesId, offerId });
}

/**
 * A supply of the same month and VAT treatment counts no earlier than its cancellation did: in its own period
 * it would stand twice. Under another treatment, that period is still short of it.
 */
export function taxDayAfter({ paper: before, entries }: Claim, paper: Paper): Day {
  const isSameMonth = monthStart(supplyDayOf(before)) === monthStart(supplyDayOf(paper));
  if (!isSameMonth || before.treatment !== paper.treatment) return taxDayOf(paper);
  const cancelled = cancellationIn(entries)?.postings.find(({ sollOn }) => sollOn);
  return later(taxDayOf(paper), cancelled?.sollOn ?? undefined);
}

/** What the client paid on the cancelled invoice and would only have to pay again. */
export function paidAlready({ invoice: replaced }: Claim, { clientId }: Invoice, paper: Paper): Cents {
  if (replaced.clientId !== clientId || replaced.currency !== paper.currency) return 0;
  return Math.max(0, Math.min(-replaced.open, paper.totals.gross));
}

export async function carryOver(
  context: Context,
  replaced: Claim,
  invoice: Issued,
  paidOn: Day,
): Promise<void> {
  const amount = paidAlready(replaced, invoice, invoice.paper);
  if (amount === 0) return;
  const euros = 0 - totalOf(portionOf(replaced.open, -amount)).amount;
  const payment = { kind: "payment", method: "offset", paidOn, amount, euros } as const;
  await recordPayment(context, replaced.invoice, {
    ...opposite(payment),
    kind: "refund",
    note: invoice.number,
  });
  await recordPayment(context, invoice, { ...payment, note: replaced.invoice.number });
  await rebalance(context, replaced.invoice);
}

/** Moves back what was carried over from this invoice, and returns the one that had taken it. */
export async function carryBack(context: Context, replaced: Claim): Promise<Issued | undefined> {
  const { tx } = context;
  const [successor] = await tx.select().from(invoices).where(eq(invoices.replacesId, replaced.invoice.id));
  if (!successor?.number) return undefined;
  const taker = await claimOf(context, successor);
  await requireUndeducted(context, taker.invoice);
  const offsets = await tx
    .select({ id: payments.id })
    .from(payments)
    .where(
      and(inArray(payments.invoiceId, [replaced.invoice.id, successor.id]), eq(payments.method, "offset")),
    );
  for (const [claim, kind] of [
    [replaced, "refund"],
    [taker, "payment"],
  ] as const) {
    const entry = standing(claim.entries).find(
      (one) => one.kind === kind && offsets.some(({ id }) => id === one.paymentId),
    );
    if (entry) await reversePayment(context, claim, entry);
  }
  return taker.invoice;
}
