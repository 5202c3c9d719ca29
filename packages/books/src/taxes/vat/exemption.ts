import { yearOf } from "@prokura/accounts/law";
import type { Day } from "@prokura/core";
import type { LedgerSum } from "../../ledger/sums";
import { calendarYearOf, type Period } from "../../periods/period";
import { termsIn, type VatCalendar } from "../settings/calendar";
import { inMonthsOf } from "./counted";
import type { VatFigures } from "./figures";

/** Why no return is due. */
export type Exemption = "beforeStart" | "filedElsewhere" | "released" | "smallBusiness";

export interface Circumstances {
  calendar: VatCalendar;
  /** The Soll view of the years in question, oldest first. */
  agreed: readonly LedgerSum[];
  today: Day;
}

/** The settings say only what holds today, so the year's sales tell what held before. It ends with the first taxed one. */
export function wasSmallBusiness({ calendar, agreed, today }: Circumstances, { from, to }: Period): boolean {
  const sales = inMonthsOf(calendarYearOf(from), agreed).filter(
    ({ part, amount }) => part === "net" && amount < 0,
  );
  const firstTaxed = sales.find(({ taxCase }) => taxCase === "domestic");
  const lastExempt = sales.findLast(({ taxCase }) => taxCase === "smallBusiness");
  const isThisYear = yearOf(from) >= yearOf(today);
  if (isThisYear && calendar.isSmallBusiness) return true;
  if (!lastExempt) return !firstTaxed && calendar.isSmallBusiness;
  if (firstTaxed) return to < firstTaxed.month;
  return !isThisYear || (from <= lastExempt.month && to < today);
}

/** A Kleinunternehmer files for the periods in which tax is owed (§ 18(4a) UStG), or to be corrected. */
export function exemptionOf(
  facts: Circumstances,
  period: Period,
  figures: VatFigures,
): Exemption | undefined {
  const { startsOn, movedInOn, isSmallBusiness } = facts.calendar;
  if (period.to < startsOn) return movedInOn && !isSmallBusiness ? "filedElsewhere" : "beforeStart";
  if (wasSmallBusiness(facts, period))
    return figures.lines.every(({ tax }) => tax === 0) ? "smallBusiness" : undefined;
  return termsIn(facts.calendar, yearOf(period.from)).frequency === "none" ? "released" : undefined;
}
