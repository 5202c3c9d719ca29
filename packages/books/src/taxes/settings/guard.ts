import { yearOf } from "@prokura/accounts/law";
import { type Context, type Day, Refusal } from "@prokura/core";
import { closedMonths } from "../../periods/closed";
import { monthOf, periodName } from "../../periods/period";
import { closedProblem } from "../../periods/refusal";
import { methodIn } from "../vat/carried-over";
import { termsIn, type VatCalendar } from "./calendar";

/** An earlier year's method counts too: it decides which open invoices are still to be taxed. */
export function altersMonth(before: VatCalendar, after: VatCalendar, month: Day): boolean {
  const year = yearOf(month);
  const first = Math.min(year, yearOf(before.startsOn), yearOf(after.startsOn));
  const years = Array.from({ length: year - first + 1 }, (_, index) => first + index);
  const [was, is] = [before, after].map((calendar) => termsIn(calendar, year).specialPayment);
  return (
    years.some((one) => methodIn(before, one) !== methodIn(after, one)) ||
    (month.endsWith("-12-01") && was !== is)
  );
}

export async function refuseIfClosedAltered(
  context: Context,
  before: VatCalendar,
  after: VatCalendar,
): Promise<void> {
  const altered = (await closedMonths(context)).findLast((month) => altersMonth(before, after, month));
  if (!altered) return;
  const [name, next] = [periodName(monthOf(altered)), yearOf(altered) + 1];
  const message = {
    de: `Der Monat ${name.de} ist abgeschlossen, und das würde seine Umsatzsteuer ändern. Lassen Sie es ab ${next} gelten, oder lassen Sie den Monat wieder öffnen.`,
    en: `${name.en} is closed, and this would change its VAT. Let it apply from ${next}, or ask to reopen the month.`,
  };
  throw new Refusal([{ ...closedProblem(context, altered), message }]);
}
