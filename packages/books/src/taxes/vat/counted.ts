import { yearOf } from "@prokura/accounts/law";
import type { Context } from "@prokura/core";
import { type LedgerSum, sumsOver } from "../../ledger/sums";
import { monthsIn, type Period } from "../../periods/period";
import { loadVatCalendar, termsIn, type VatCalendar } from "../settings/calendar";
import { type CarriedOver, carriedOver, methodIn } from "./carried-over";
import { figuresFrom, type VatFigures } from "./figures";

export type Counted = LedgerSum | CarriedOver;

/** What counts for VAT in each month of `span`. It takes one read for each method, however many months there are. */
export async function countedOver(context: Context, calendar: VatCalendar, span: Period): Promise<Counted[]> {
  const methodOf = (month: string) => methodIn(calendar, yearOf(month));
  let counted: Counted[] = await carriedOver(context, calendar, span);
  for (const method of new Set(monthsIn(span).map(methodOf))) {
    const sums = await sumsOver(context, method, span);
    counted = counted.concat(sums.filter(({ month }) => methodOf(month) === method));
  }
  return counted;
}

export function inMonthsOf<Sum extends LedgerSum>({ from, to }: Period, sums: readonly Sum[]): Sum[] {
  return sums.filter(({ month }) => month >= from && month <= to);
}

/** The year's last return deducts the special prepayment (§ 48(4) UStDV). */
export function figuresIn(
  calendar: VatCalendar,
  { from, to }: Period,
  counted: readonly Counted[],
): VatFigures {
  return figuresFrom(
    inMonthsOf({ from, to }, counted),
    to.endsWith("-12-31") ? termsIn(calendar, yearOf(to)).specialPayment : 0,
  );
}

export async function vatFiguresOf(context: Context, period: Period): Promise<VatFigures> {
  const calendar = await loadVatCalendar(context);
  return figuresIn(calendar, period, await countedOver(context, calendar, period));
}
