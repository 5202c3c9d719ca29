import { yearOf } from "@prokura/accounts/law";
import { type Cents, type Context, formatEuros, sum, type Text } from "@prokura/core";
import { later } from "../../ledger/tax-days";
import { firstDayFiledHere } from "../../opening/earlier-returns";
import { monthStart } from "../../paper/months";
import { calendarYearOf, monthsIn, type Period } from "../../periods/period";
import { submittedReturns } from "../filing/returns";
import { countedOver, figuresIn } from "../vat/counted";
import { periodsOver } from "../vat/periods";
import { standingPeriods } from "../vat/returns";
import type { VatCalendar } from "./calendar";

export interface YearOfVat {
  /** All of the year's returns, before the special prepayment is deducted. */
  tax: Cents;
  /** How many of its months the books cover. */
  months: number;
}

/** The tax of the span's returns, each rounded as the form does, without any special prepayment. */
export async function vatOver(context: Context, calendar: VatCalendar, span: Period): Promise<Cents> {
  const counted = await countedOver(context, calendar, span);
  const periods = periodsOver(calendar, standingPeriods(await submittedReturns(context)), [span]);
  const figures = periods.map((period) => figuresIn(calendar, period, counted));
  return sum(figures.map(({ outputTax, inputTax }) => outputTax - inputTax));
}

/** Undefined where the books begin later. */
export async function vatOfYear(
  context: Context,
  calendar: VatCalendar,
  year: number,
): Promise<YearOfVat | undefined> {
  if (yearOf(calendar.startsOn) > year) return undefined;
  const whole = calendarYearOf(`${year}-01-01`);
  const months = monthsIn(whole).filter((month) => month >= monthStart(calendar.startsOn)).length;
  const filedHere = { ...whole, from: later(whole.from, firstDayFiledHere(calendar)) };
  return { tax: await vatOver(context, calendar, filedHere), months };
}

/** § 47 UStDV: an eleventh of last year's, scaled to a full year. The form takes whole euros. */
export function specialPaymentAfter({ tax, months }: YearOfVat): Cents {
  return Math.max(0, Math.floor((tax * 12) / (months * 11 * 100))) * 100;
}

export function specialPaymentInWords(year: number, lastYear?: YearOfVat): Text {
  if (!lastYear) {
    return {
      de: `Die Sondervorauszahlung ist ein Elftel der Vorauszahlungen von ${year - 1}, im Gründungsjahr der erwarteten. Dazu stehen hier keine Zahlen.`,
      en: `The special prepayment is an eleventh of the advance payments of ${year - 1}, or in the founding year of those expected. There are no figures for that here.`,
    };
  }
  const [amount, tax] = [specialPaymentAfter(lastYear), lastYear.tax].map((cents) => formatEuros(cents));
  const isScaled = lastYear.months < 12;
  return {
    de: `Vorschlag für die Sondervorauszahlung ${year}: ${amount}, ein Elftel der ${tax} Umsatzsteuer von ${year - 1} laut Ihren Büchern${isScaled ? ", aufs Jahr hochgerechnet" : ""}. Sie melden sie in Mein ELSTER an.`,
    en: `Suggested special prepayment for ${year}: ${amount}, an eleventh of the ${tax} of VAT in your books for ${year - 1}${isScaled ? ", scaled to a full year" : ""}. You declare it in Mein ELSTER.`,
  };
}
