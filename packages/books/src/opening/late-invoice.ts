import { yearOf } from "@prokura/accounts/law";
import type { Context } from "@prokura/core";
import type { Paper } from "@prokura/db";
import { ignoresPayment, taxDayOf } from "../ledger/tax-days";
import { type Gap, gap } from "../paper/gaps/gap";
import { periodName } from "../periods/period";
import { loadVatCalendar, returnPeriodOn, termsIn } from "../taxes/settings/calendar";

/** § 13(1) no. 1 a UStG leaves no choice of the period, and no return here holds one that was filed elsewhere. */
export async function taxedElsewhere(context: Context, paper: Paper): Promise<Gap[]> {
  if (paper.kind === "deposit" || paper.treatment === "smallBusiness") return [];
  const [calendar, day] = [await loadVatCalendar(context), taxDayOf(paper)];
  const period = returnPeriodOn(calendar, day);
  const waitsForPayment = termsIn(calendar, yearOf(day)).method === "ist" && !ignoresPayment(paper);
  if (!calendar.movedInOn || period.to >= calendar.startsOn || waitsForPayment) return [];
  const { de, en } = periodName(period);
  return [
    gap(
      "taxedElsewhere",
      "terms.suppliedFrom",
      `Diese Leistung gehört in die Voranmeldung für ${de}, die Sie anderswo abgegeben haben, und kommt hier in keine. Fehlt sie dort, berichtigen Sie jene Voranmeldung und die Umsatzsteuer, die beim Umzug noch zu zahlen war.`,
      `This supply belongs in the VAT return for ${en}, which you filed elsewhere, and will be in none here. If that return lacks it, correct the return, and the VAT that was still to pay when you moved in.`,
    ),
  ];
}
