import { yearOf } from "@prokura/accounts/law";
import { type Cents, type Context, type Day, sum } from "@prokura/core";
import { itemsPath, type Selection, totalIn } from "../../ledger/selection";
import { totalOf } from "../../ledger/shares";
import { sumsOver } from "../../ledger/sums";
import { later } from "../../ledger/tax-days";
import { openingsOwn } from "../../opening/load";
import { calendarYearOf, type Period } from "../../periods/period";
import { readPeriod } from "../../periods/read-period";
import { type AllottedPayment, vatAccount } from "../filing/payments";
import { returnPeriodOn, termsIn, type VatCalendar } from "../settings/calendar";
import { vatOver } from "../settings/special-payment";

export interface VatOwed {
  since: Day;
  /** Of all periods since, the running one too. */
  tax: Cents;
  /** Less refunds. */
  paid: Cents;
  paidPath: string;
  /** Of `paid`: for the time before, or a special prepayment that is not credited yet. */
  forOtherTimes: Cents;
  /** Still to pay for returns that were filed before moving in. */
  earlier: Cents;
  /** Negative where a refund is to come. */
  open: Cents;
}

const payments: Selection = { accounts: ["vatPayments"] };

/** A special prepayment is credited only by the year's last return (§ 48(4) UStDV). Until then each is paid in full. */
export function settlesNothingIn(
  span: Period,
  calendar: VatCalendar,
  { to, bookedOn, amount }: Pick<AllottedPayment, "to" | "bookedOn" | "amount">,
): boolean {
  const year = yearOf(bookedOn);
  const isSpecial = to ? to === String(year) : amount === termsIn(calendar, year).specialPayment;
  if (isSpecial) return span.to < calendarYearOf(bookedOn).to;
  // What names no period, and was paid before the first had ended, was for one before it.
  return to ? readPeriod(to, bookedOn).to < span.from : bookedOn <= returnPeriodOn(calendar, span.from).to;
}

/** What the totals of a business that moved in say was paid before its start. */
async function paidInTotals(context: Context, { from, to }: Period): Promise<Cents> {
  const own = (await openingsOwn(context)).filter(({ bookedOn }) => from <= bookedOn && bookedOn <= to);
  return totalOf(own.flatMap(({ postings }) => postings).filter(({ account }) => account === "vatPayments"))
    .amount;
}

export async function vatOwed(context: Context, calendar: VatCalendar, today: Day): Promise<VatOwed> {
  const first = returnPeriodOn(calendar, calendar.startsOn);
  const span = { from: first.from, to: returnPeriodOn(calendar, later(today, first.to)).to };
  const tax = await vatOver(context, calendar, span);
  const paid = totalIn(await sumsOver(context, "booked", span), payments);
  const { payments: all, earlierOpen: earlier } = await vatAccount(context);
  const others = all.filter(
    (one) => span.from <= one.bookedOn && one.bookedOn <= span.to && settlesNothingIn(span, calendar, one),
  );
  const forOtherTimes = sum(others.map(({ amount }) => amount)) + (await paidInTotals(context, span));
  const paidPath = itemsPath("booked", span, payments);
  return {
    since: span.from,
    tax,
    paid,
    paidPath,
    forOtherTimes,
    earlier,
    open: tax - paid + forOtherTimes + earlier,
  };
}
