import { type ChangeLine, type Context, defineAction, formatDay, verbatim } from "@prokura/core";
import { billPayments, bills } from "@prokura/db";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { bookkeepers } from "../../audience";
import { restoreBooks } from "../../bank/transactions/revert";
import { requireAsShown } from "../../invoices/issuing/as-shown";
import { rebookBills } from "../../ledger/rebook";
import { readOneBill } from "../../sentences/bills";
import { billField, billNumber, billRef, findBill } from "../find";
import { requireUnmatched } from "../payments/limits";
import { billLine } from "../shown";
import { requireNoTransfer } from "../transfers/standing";
import { type ViewedBill, viewBill } from "../view";
import { billLabels, moneyWords } from "../words";

async function plan(context: Context, ref: string): Promise<{ bill: ViewedBill; rows: ChangeLine[] }> {
  const bill = await viewBill(context, await findBill(context, ref));
  requireUnmatched(context, bill.payments);
  await requireNoTransfer(context, [bill.id]);
  const rows = [
    billLine(bill, bill.vendor.name),
    { label: billLabels.amount, before: moneyWords(bill.gross, bill.currency) },
    ...bill.payments.map(({ paidOn }) => ({ label: billLabels.paidOn, before: verbatim(formatDay(paidOn)) })),
  ];
  return { bill, rows };
}

export const deleteBill = defineAction({
  id: "bill.delete",
  label: { de: "Eingangsrechnung löschen", en: "Delete a bill" },
  summary: {
    de: "Eine irrtümlich oder doppelt erfasste Eingangsrechnung löschen",
    en: "Delete a bill that was recorded by mistake or twice",
  },
  roles: bookkeepers,
  input: z.strictObject({ bill: billRef }),
  fromSentence: readOneBill,
  form: async (context) => [await billField(context)],
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreBooks,

  async preview(context, input) {
    const { bill, rows } = await plan(context, input.bill);
    return {
      title: { de: `${billNumber(bill)} löschen`, en: `Delete ${billNumber(bill)}` },
      rows,
      consequence: {
        de: "Die Rechnung geht mit ihren Zahlungen, und was gebucht war, wird storniert. Ein hochgeladenes Original bleibt bei den Belegen.",
        en: "The bill goes with its payments, and whatever was booked is reversed. An uploaded original stays among the receipts.",
      },
    };
  },

  async run(context, input) {
    const { bill, rows } = await plan(context, input.bill);
    await requireAsShown(context, bill.id, rows);
    await context.tx.delete(billPayments).where(eq(billPayments.billId, bill.id));
    await context.tx.delete(bills).where(eq(bills.id, bill.id));
    await rebookBills(context, [bill.id]);
    return { deleted: billNumber(bill), url: context.url("/bills") };
  },
  report: ({ deleted, url }) => ({
    title: { de: `${deleted} ist gelöscht`, en: `${deleted} is deleted` },
    url,
  }),
});
