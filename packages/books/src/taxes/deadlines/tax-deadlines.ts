import { addMonths, yearOf } from "@prokura/accounts/law";
import type { Context, Day } from "@prokura/core";
import { vatAccount } from "../filing/payments";
import { loadVatCalendar, type VatCalendar } from "../settings/calendar";
import { loadTaxSettings } from "../settings/load";
import { euSalesDue } from "../vat/eu/sales";
import { type ListedReturn, listReturns } from "../vat/returns";
import type { TaxDeadline } from "./deadline";
import { euSalesDates, laterReturnDates, paymentDates, returnDates, specialPaymentDates } from "./vat-dates";
import { yearlyDates } from "./yearly-dates";

export const monthsAhead = 12;

/** The returns of a year are due up to two years later. */
const yearsBack = 2;

/**
 * By day, so what is overdue comes first. Only VAT returns and their payments can be overdue:
 * of the rest, Prokura does not know whether it was done.
 */
export async function taxDeadlines(
  context: Context,
  today: Day,
  until: Day = addMonths(today, monthsAhead),
  known: { calendar?: VatCalendar; returns?: ListedReturn[] } = {},
): Promise<TaxDeadline[]> {
  const calendar = known.calendar ?? (await loadVatCalendar(context));
  const { fiscalYearStart } = await loadTaxSettings(context);
  const filer = { calendar, fiscalYearStart, legalForm: context.company.legalForm };
  const first = yearOf(today) - yearsBack;
  const years = Array.from({ length: yearOf(until) - first + 1 }, (_, index) => first + index);
  const returns = known.returns ?? (await listReturns(context, today));
  const hasFiled = returns.some(({ submitted }) => submitted?.filed);
  return [
    ...returnDates(returns, today),
    ...(hasFiled ? paymentDates(calendar, (await vatAccount(context)).periods, today) : []),
    ...laterReturnDates(calendar, today, until),
    ...euSalesDates(await euSalesDue(context, today)),
    ...specialPaymentDates(calendar, years),
    ...years.flatMap((year) => yearlyDates(filer, year)),
  ]
    .filter(({ day, isWaiting }) => isWaiting || (day >= today && day <= until))
    .sort((one, other) => one.day.localeCompare(other.day));
}
