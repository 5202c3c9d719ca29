import type { Context } from "@prokura/core";
import { type Payment, payments } from "@prokura/db";
import { grouped } from "../../grouped";
import { bookAll, type Unbooked } from "../../ledger/journal";
import { openItemOf } from "../../ledger/open-item";
import { totalOf } from "../../ledger/shares";
import { rebalanceAll } from "./balance";
import { entryOn, loadClaims } from "./claim";
import { type NewPayment, postingsFor, requireWithin } from "./record";

/** Records the payments of a statement, in order, and rebalances their invoices: all in a few queries. */
export async function recordAll(
  context: Context,
  planned: readonly (NewPayment & Pick<Payment, "id" | "invoiceId">)[],
): Promise<void> {
  if (planned.length === 0) return;
  const byInvoice = grouped(planned, ({ invoiceId }) => invoiceId);
  const ids = [...byInvoice.keys()];
  const entries = (await loadClaims(context, ids)).flatMap((claim) => {
    const { invoice, paper } = claim;
    const soFar = claim.entries.flatMap(({ postings }) => postings);
    return (byInvoice.get(invoice.id) ?? []).map((payment): Unbooked => {
      const item = openItemOf(paper, soFar);
      requireWithin(payment.amount, totalOf(item.open).original, invoice.currency);
      const postings = postingsFor({ ...claim, ...item }, payment);
      soFar.push(...postings);
      return {
        ...entryOn(invoice),
        kind: payment.kind,
        bookedOn: payment.paidOn,
        paymentId: payment.id,
        postings,
      };
    });
  });
  const { companyId } = context.actor;
  await context.tx.insert(payments).values(planned.map((payment) => ({ ...payment, companyId })));
  await bookAll(context, entries);
  await rebalanceAll(context, await loadClaims(context, ids));
}
