import { addDays, type Cents, type Context, type Day } from "@prokura/core";
import { itemsPath, type Selection, totalIn } from "../../ledger/selection";
import { sumsOver } from "../../ledger/sums";
import { later } from "../../ledger/tax-days";
import { returnPeriodOn, type VatCalendar } from "../settings/calendar";
import { vatOver } from "../settings/special-payment";

export interface VatOwed {
  since: Day;
  /** Of all periods since, the running one too. */
  tax: Cents;
  /** Less refunds. */
  paid: Cents;
  paidPath: string;
  /** Negative where a refund is to come. */
  open: Cents;
}

const payments: Selection = { accounts: ["vatPayments"] };

export async function vatOwed(context: Context, calendar: VatCalendar, today: Day): Promise<VatOwed> {
  const first = returnPeriodOn(calendar, calendar.startsOn);
  const to = returnPeriodOn(calendar, later(today, first.to)).to;
  const tax = await vatOver(context, calendar, { from: first.from, to });
  // What was paid before the first period ended was for one before it.
  const paidIn = { from: addDays(first.to, 1), to: later(to, addDays(first.to, 1)) };
  const paid = totalIn(await sumsOver(context, "booked", paidIn), payments);
  return { since: first.from, tax, paid, paidPath: itemsPath("booked", paidIn, payments), open: tax - paid };
}
