import { type Cents, type Context, dayOf, type IbanStanding, sum, type Text } from "@prokura/core";
import { type Bill, type BillPayment, billPayments, matches, transactions, type Vendor } from "@prokura/db";
import { eq } from "drizzle-orm";
import { giftWarnings } from "../bank/transactions/gifts";
import { lateBillNotes } from "../periods/notes";
import { loadVendor } from "../vendors/find";
import { ibanOf, ibanStanding } from "../vendors/iban-standing";
import { billNumber } from "./find";
import type { ListedBill } from "./list";
import { paymentsOf } from "./payments/balance";
import { standingTransfers } from "./transfers/standing";
import { doubleWarnings } from "./warnings";
import { standingOfBill } from "./words";

export interface ViewedPayment extends BillPayment {
  /** Empty while only a person's word stands for it. */
  transactions: { id: string; number: number }[];
}

/** All that a page or a result says of one bill. */
export interface ViewedBill extends Omit<ListedBill, "vendor"> {
  vendor: Vendor;
  prepaid: Cents;
  payments: ViewedPayment[];
  /** Where a transfer would go, while one is still to be made. */
  account?: IbanStanding;
  warnings: Text[];
}

export async function viewPayments(context: Context, billId: string): Promise<ViewedPayment[]> {
  const matched = await context.tx
    .select({ paymentId: billPayments.id, id: transactions.id, number: transactions.number })
    .from(billPayments)
    .innerJoin(matches, eq(matches.billPaymentId, billPayments.id))
    .innerJoin(transactions, eq(transactions.id, matches.transactionId))
    .where(eq(billPayments.billId, billId));
  return (await paymentsOf(context, billId)).map((payment) => ({
    ...payment,
    transactions: matched.filter(({ paymentId }) => paymentId === payment.id),
  }));
}

export async function viewBill(context: Context, bill: Bill): Promise<ViewedBill> {
  const vendor = await loadVendor(context, bill.vendorId);
  const payments = await viewPayments(context, bill.id);
  const transfer = (await standingTransfers(context, [bill.id])).get(bill.id);
  const iban = bill.open > 0 && !bill.isCollected && !transfer ? ibanOf(bill, vendor) : undefined;
  return {
    ...bill,
    vendor,
    payments,
    transfer,
    prepaid: sum(payments.filter(({ isPrepaid }) => isPrepaid).map(({ amount }) => amount)),
    standing: standingOfBill(bill, transfer, dayOf(new Date())),
    account: iban && (await ibanStanding(context, vendor, iban)),
    warnings: [
      ...(await doubleWarnings(context, bill, vendor)),
      ...giftWarnings(billNumber(bill), bill.parts),
      ...(bill.status === "draft" ? await lateBillNotes(context, bill.issuedOn) : []),
    ],
  };
}
