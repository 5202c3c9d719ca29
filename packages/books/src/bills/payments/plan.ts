import { addDays, type Cents, type Context, type Day, formatDay, refuse } from "@prokura/core";
import { type Bill, bills, billTransfers } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { refuseAsNothing, refuseAsNothingOpen } from "../../invoices/payments/plan-payment";
import { formatMoney, inEuros, percentOf } from "../../paper";
import { billNumber } from "../find";
import type { ViewedBill } from "../view";
import { type NewBillPayment, requireWithinOpen } from "./record";

/** What a person says of a payment. Amounts have no sign. */
export interface Told extends Pick<NewBillPayment, "paidOn" | "method"> {
  amount?: Cents;
  euros?: Cents;
  cashDiscount?: boolean;
  /** With somebody's own money, so not by a transfer that was prepared here. */
  isPrivate?: boolean;
}

export interface PlannedPayment extends NewBillPayment {
  bill: Bill;
}

/** Unless more was agreed, a larger shortfall is no Skonto. */
const mostUsualPercent = 5;

/** More than one where it is a prepared transfer that set off credit notes. */
export async function planPayments(
  context: Context,
  bill: ViewedBill,
  told: Told,
): Promise<PlannedPayment[]> {
  if (bill.open === 0) refuseAsNothingOpen(billNumber(bill));
  requirePlausibleDay(bill, told.paidOn);
  return (await asPrepared(context, bill, told)) ?? [{ bill, ...asTold(bill, told) }];
}

async function asPrepared(
  { tx }: Context,
  bill: ViewedBill,
  told: Told,
): Promise<PlannedPayment[] | undefined> {
  const { transfer } = bill;
  if (
    !transfer ||
    told.isPrivate ||
    told.method === "cash" ||
    told.cashDiscount === (transfer.cashDiscount === 0)
  )
    return undefined;
  const rows = await tx
    .select({ bill: bills, amount: billTransfers.amount, cashDiscount: billTransfers.cashDiscount })
    .from(billTransfers)
    .innerJoin(bills, eq(bills.id, billTransfers.billId))
    .where(and(eq(billTransfers.endToEndId, transfer.endToEndId), eq(billTransfers.isReleased, false)))
    .orderBy(bills.number);
  const sent = rows.reduce((total, { amount }) => total + amount, 0);
  const fits = rows.every(({ bill, amount, cashDiscount }) => bill.open === amount + cashDiscount);
  if (!fits || (told.amount ?? told.euros ?? sent) !== sent) return undefined;
  return rows.map((row) => ({ ...row, paidOn: told.paidOn, euros: row.amount }));
}

function asTold(bill: Bill, told: Told): NewBillPayment {
  const { open, currency } = bill;
  const [sign, takesDiscount] = [Math.sign(open), told.cashDiscount && open > 0];
  const stated = told.amount ?? (currency === "EUR" ? told.euros : undefined);
  const amount = stated ?? Math.abs(open) - (takesDiscount ? agreedDiscount(bill) : 0);
  if (amount === 0) refuseAsNothing();
  requireWithinOpen(sign * amount, bill);
  return {
    paidOn: told.paidOn,
    method: told.method,
    amount: sign * amount,
    cashDiscount: takesDiscount ? plausibleDiscount(bill, open - amount) : 0,
    euros: sign * eurosFor(bill, amount, told.euros),
  };
}

/** A slip in the year would move the cost there. */
function requirePlausibleDay({ issuedOn }: Bill, paidOn: Day): void {
  if (paidOn >= addDays(issuedOn, -300)) return;
  const message = {
    de: `Prüfen Sie das Jahr: Die Rechnung ist vom ${formatDay(issuedOn)}.`,
    en: `Check the year: the bill is dated ${formatDay(issuedOn)}.`,
  };
  refuse("paidLongBefore", message, { field: "paidOn" });
}

function agreedDiscount({ open, cashDiscountPercent }: Bill): Cents {
  if (cashDiscountPercent) return percentOf(open, cashDiscountPercent);
  const message = {
    de: "Die Rechnung nennt kein Skonto. Geben Sie an, welchen Betrag Sie gezahlt haben.",
    en: "The bill offers no cash discount. Enter the amount that you paid.",
  };
  refuse("amountNeeded", message, { field: "amount" });
}

function plausibleDiscount({ gross, currency, cashDiscountPercent }: Bill, discount: Cents): Cents {
  if (discount <= percentOf(gross, Math.max(mostUsualPercent, cashDiscountPercent ?? 0))) return discount;
  const short = formatMoney(discount, currency);
  const message = {
    de: `Es fehlen ${short}, zu viel für Skonto. Erfassen Sie eine Teilzahlung, und für den Rest eine Gutschrift des Lieferanten.`,
    en: `${short} is short, too much for a cash discount. Record a part payment, and a credit note for the rest.`,
  };
  refuse("discountTooLarge", message, { field: "cashDiscount" });
}

/** Nothing is booked at a rate that no bank charged. Half or twice the bill's own rate is taken for a slip. */
function eurosFor({ currency, exchangeRate }: Bill, amount: Cents, euros?: Cents): Cents {
  if (currency === "EUR") return amount;
  const worth = exchangeRate ? inEuros(amount, exchangeRate) : euros;
  if (euros && worth && euros <= 2 * worth && 2 * euros >= worth) return euros;
  const paid = formatMoney(amount, currency);
  const message = {
    de: `Geben Sie an, wie viel Euro die ${paid} auf Ihrem Konto ausmachten, ohne Gebühren.`,
    en: `Enter how many euros the ${paid} came to in your account, without fees.`,
  };
  refuse(euros ? "eurosImplausible" : "eurosNeeded", message, { field: "euros" });
}
