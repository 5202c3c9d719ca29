import {
  cashAccountingByTurnover,
  foundersReturnPeriod,
  type ReturnPeriod,
  type SmallBusinessOutlook,
  scaledToYear,
  smallBusinessOutlook,
  type VatLimits,
  vatLimitsIn,
  yearOf,
} from "@prokura/accounts/law";
import { type Cents, type Day, dayOf } from "@prokura/core";
import type { Filer } from "../filer";
import type { VatAnswers } from "./sections";

/** What follows from the estimates, whatever is chosen. */
export interface VatOutlook {
  year: number;
  limits: VatLimits;
  turnover: Cents;
  scaledTurnover: Cents;
  smallBusiness: SmallBusinessOutlook;
  cashByTurnover: ReturnType<typeof cashAccountingByTurnover>;
  /** In the founding year, with standard taxation. */
  returns: ReturnPeriod;
}

/** There is none before the first estimate, or for a year whose limits are not on record. */
export function vatOutlook(
  { turnover: { foundingYear: turnover, nextYear = 0 }, vat }: VatAnswers,
  filer: Filer,
  today: Day = dayOf(new Date()),
): VatOutlook | undefined {
  const startsOn = filer.startsOn ?? today;
  const year = yearOf(startsOn);
  const limits = vatLimitsIn(year);
  if (turnover === undefined || !limits) return undefined;
  const payable = vat.balance === "payable" ? (vat.balanceAmount ?? 0) : 0;
  return {
    year,
    limits,
    turnover,
    scaledTurnover: scaledToYear(turnover, startsOn),
    smallBusiness: smallBusinessOutlook(turnover, nextYear, limits),
    cashByTurnover: cashAccountingByTurnover(turnover, startsOn, limits),
    returns: foundersReturnPeriod(year, payable, limits),
  };
}

/** Standard taxation is a waiver only for someone who could be a Kleinunternehmer. */
export function waivesSmallBusiness(answers: VatAnswers, filer: Filer): boolean {
  return answers.vat.scheme === "standard" && vatOutlook(answers, filer)?.smallBusiness !== "endsInFirstYear";
}
