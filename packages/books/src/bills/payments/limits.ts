import { type Context, refuse } from "@prokura/core";
import { transactionNumber } from "../../bank/transactions/words";
import { formatMoney } from "../../paper";
import type { BillValues } from "../store";
import type { ViewedBill, ViewedPayment } from "../view";
import { isWithin, settledBy } from "./balance";

// What its payments keep a bill from becoming.

export function requireUnmatched({ url }: Context, payments: readonly ViewedPayment[]): void {
  const [transaction] = payments.flatMap(({ transactions }) => transactions);
  if (!transaction) return;
  const number = transactionNumber(transaction);
  const page = {
    title: { de: `Zu ${number}`, en: `Go to ${number}` },
    url: url(`/bank/transactions/${transaction.id}`),
  };
  const message = {
    de: `Der Umsatz ${number} ist dieser Rechnung zugeordnet. Lösen Sie zuerst dort die Zuordnung.`,
    en: `The transaction ${number} is matched to this bill. First remove the match there.`,
  };
  refuse("billMatched", message, { page });
}

export function requireFitsPayments(context: Context, bill: ViewedBill, values: BillValues): void {
  if (values.prepaid !== bill.prepaid) {
    requireUnmatched(
      context,
      bill.payments.filter(({ isPrepaid }) => isPrepaid),
    );
  }
  const settled = settledBy(bill.payments) - bill.prepaid + values.prepaid;
  const keepsCurrency = values.currency === bill.currency || bill.payments.length === 0;
  if (keepsCurrency && isWithin(settled, values.gross)) return;
  const paid = formatMoney(Math.abs(settled), bill.currency);
  const message = {
    de: `Auf diese Rechnung sind schon ${paid} gezahlt, was dann nicht mehr passt. Nehmen Sie zuerst die Zahlung zurück.`,
    en: `${paid} has been paid on this bill, which would no longer fit. First take the payment back.`,
  };
  refuse("paidMore", message, { field: keepsCurrency ? "amount" : "currency" });
}
