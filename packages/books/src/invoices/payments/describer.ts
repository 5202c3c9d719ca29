import { type Describer, formatDay, rowIdsOf, verbatim } from "@prokura/core";
import { invoices, payments } from "@prokura/db";
import { eq, inArray } from "drizzle-orm";
import { formatMoney } from "../../paper";
import { entryWords } from "./words";

const record = { de: "Zahlung", en: "Payment" };

export const describePayments: Describer = async ({ tx }, changes) => {
  const rows = await tx
    .select({ payment: payments, number: invoices.number, currency: invoices.currency })
    .from(payments)
    .innerJoin(invoices, eq(invoices.id, payments.invoiceId))
    .where(inArray(payments.id, rowIdsOf(changes)));
  return ({ rowId }) => {
    const found = rows.find(({ payment }) => payment.id === rowId);
    if (!found) return { record, lines: [] };
    const { payment, number, currency } = found;
    const after = verbatim(
      `${formatMoney(Math.abs(payment.amount), currency)}, ${formatDay(payment.paidOn)}`,
    );
    return {
      record: { de: `Zahlungen zu ${number}`, en: `Payments on ${number}` },
      lines: [{ label: entryWords(payment), after }],
    };
  };
};
