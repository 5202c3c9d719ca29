import { type Land, landOfOffice, landOfPostcode } from "@prokura/accounts/identifiers";
import { taxDeadline, vatLaw, yearOf } from "@prokura/accounts/law";
import { addDays, type Context, type Day } from "@prokura/core";
import type { VatTerms } from "@prokura/db";
import { monthStart } from "../../paper/months";
import { monthOf, type Period, quarterOf } from "../../periods/period";
import { loadSeller } from "../../settings/load";
import { loadBeginning } from "./beginning";
import { loadTaxSettings, statedVatTerms, type TaxSettings } from "./load";

/** All that decides which VAT returns there are, and when each is due. */
export interface VatCalendar extends Pick<TaxSettings, "vatTerms"> {
  /** No return is due for a period that ends before it. */
  startsOn: Day;
  /** Set for a business that has moved in. It filed the returns before `startsOn` elsewhere. */
  movedInOn?: Day;
  /** Where it is known. */
  foundedIn?: number;
  foundedOn?: Day;
  /** Whose holidays count. */
  land?: Land;
  isSmallBusiness: boolean;
}

export async function loadVatCalendar(context: Context): Promise<VatCalendar> {
  const { company, settings } = await loadSeller(context);
  const { vatTerms, startsOn, foundedIn } = await loadTaxSettings(context);
  const known = await loadBeginning(context, company);
  return {
    vatTerms,
    startsOn: startsOn ?? known.movedInOn ?? known.booksBeginOn,
    movedInOn: known.movedInOn,
    foundedOn: known.foundedOn,
    foundedIn: foundedIn ?? known.foundedIn,
    land: landOfOffice(company.taxNumber ?? "") ?? landOfPostcode(company.postcode ?? ""),
    isSmallBusiness: settings.smallBusiness === true,
  };
}

/** § 18(2) sentence 4 UStG: in the founding year and the next, once its suspension has run out. */
export function foundersFileMonthly({ foundedIn }: VatCalendar, year: number): boolean {
  return foundedIn !== undefined && year <= foundedIn + 1 && year > vatLaw.foundersMonthlySuspendedUntil;
}

/** What was not stated is what the law says for a business that has applied for nothing. */
export function termsIn(calendar: VatCalendar, year: number): VatTerms & { isAssumed: boolean } {
  const { method, frequency, hasExtension = false, specialPayment = 0 } = statedVatTerms(calendar, year);
  return {
    method: method ?? "soll",
    frequency: frequency ?? (foundersFileMonthly(calendar, year) ? "monthly" : "quarterly"),
    hasExtension,
    specialPayment,
    isAssumed: !method || !frequency,
  };
}

/** The quarter, too, for a business that is released from returns. */
export function returnPeriodOn(calendar: VatCalendar, day: Day): Period {
  return termsIn(calendar, yearOf(day)).frequency === "monthly" ? monthOf(day) : quarterOf(day);
}

/**
 * From the first up to the one in which `day` lies, without the years of a release.
 * A Kleinunternehmer files for those in which tax is owed (§ 18(4a) UStG), even if they have said that they file none.
 */
export function returnPeriodsUntil(calendar: VatCalendar, day: Day): Period[] {
  const periods: Period[] = [];
  let period = returnPeriodOn(calendar, calendar.startsOn);
  for (; period.from <= day; period = returnPeriodOn(calendar, addDays(period.to, 1))) {
    if (calendar.isSmallBusiness || termsIn(calendar, yearOf(period.from)).frequency !== "none")
      periods.push(period);
  }
  return periods;
}

/** For the return and its payment: the 10th (§ 18(1) UStG), with the extension a month later (§ 46 UStDV). */
export function returnDueOn(calendar: VatCalendar, period: Period): Day {
  const { hasExtension } = termsIn(calendar, yearOf(period.from));
  return taxDeadline(addDays(monthStart(period.to, hasExtension ? 2 : 1), 9), calendar.land).day;
}
