import {
  type Context,
  type Day,
  fingerprint,
  formatAmount,
  formatDay,
  refuseAsNotFound,
  sum,
  type TransferBill,
  type TransferPayment,
} from "@prokura/core";
import { type Bill, billTransfers, type Vendor } from "@prokura/db";
import { eq } from "drizzle-orm";
import { ibanOf, ibanStanding } from "../../vendors/iban-standing";
import { cashDiscountOn } from "../cash-discount";
import { billNumber } from "../find";
import { billTitle } from "../words";
import { longest, sepaText } from "./spelling";

export interface Owed {
  bill: Bill;
  vendor: Vendor;
}

export function transferBill({ bill, vendor }: Owed): TransferBill {
  return { id: bill.id, title: billTitle(bill, vendor.name), open: bill.open, currency: bill.currency };
}

/** In German, for the vendor's bookkeeper. */
function memoOf(bill: Bill, credits: Bill[], cashDiscount: number): string {
  const named = ({ reference, issuedOn }: Bill): string => reference ?? `vom ${formatDay(issuedOn)}`;
  const less = [
    ...credits.map((credit) => `Gutschrift ${named(credit)}`),
    ...(cashDiscount ? [`${formatAmount(cashDiscount, { alwaysCents: true })} EUR Skonto`] : []),
  ];
  const own = sepaText(bill.memo ?? "", longest.memo) || `Rechnung ${named(bill)}`;
  return sepaText(less.length > 0 ? `${own} abzgl. ${less.join(", ")}` : own, longest.memo);
}

/** One bill, less the credit notes that are set off against it and the cash discount on what they leave. */
export async function paymentOf(
  context: Context,
  { bill, vendor }: Owed,
  credits: Bill[],
  executeOn: Day,
): Promise<TransferPayment> {
  const left = bill.open + sum(credits.map(({ open }) => open));
  const cashDiscount = Math.min(cashDiscountOn({ ...bill, open: left }, executeOn), left - 1);
  // The same from preview to Submit, and another once the bill has been released.
  const earlier = await context.tx.$count(billTransfers, eq(billTransfers.billId, bill.id));
  return {
    endToEndId: `${billNumber(bill)}-${fingerprint([bill.id, earlier]).slice(0, 8).toUpperCase()}`,
    payee: sepaText(vendor.name, longest.name),
    account: await ibanStanding(context, vendor, ibanOf(bill, vendor) ?? refuseAsNotFound()),
    memo: memoOf(bill, credits, cashDiscount),
    amount: left - cashDiscount,
    bills: [
      { ...transferBill({ bill, vendor }), cashDiscount },
      ...credits.map((credit) => ({ ...transferBill({ bill: credit, vendor }), cashDiscount: 0 })),
    ],
  };
}
