import type { Cents, Day } from "@prokura/core";

export interface VatLimits {
  since: number;
  /** § 19 (1): of the year before, and of the founding year itself (BMF letter of 2025-03-18). */
  smallBusinessBefore: Cents;
  /** § 19 (1): of the running year. */
  smallBusinessRunning: Cents;
  /** § 20 sentence 1 no. 1 */
  cashAccounting: Cents;
  /** § 18 (2) sentence 2, and for a refund § 18 (2a). */
  monthlyAbove: Cents;
}

/** UStG. Amounts in cents. */
export const vatLaw = {
  asOf: "2026-08-19",
  /** Newest first. Before 2025 the limits were lower and worked differently. */
  limits: [
    {
      since: 2025,
      smallBusinessBefore: 25_000_00,
      smallBusinessRunning: 100_000_00,
      cashAccounting: 800_000_00,
      monthlyAbove: 9_000_00,
    },
  ] satisfies VatLimits[],
  /** § 19 (3) */
  waiverYears: 5,
  /** § 18 (2) sentence 6 suspends the founders' monthly returns. Whether it was extended is unverified. */
  foundersMonthlySuspendedUntil: 2026,
};

export function vatLimitsIn(year: number): VatLimits | undefined {
  return vatLaw.limits.find(({ since }) => since <= year);
}

export function yearOf(day: Day): number {
  return Number(day.slice(0, 4));
}

/** How long a founder stays a Kleinunternehmer, if the estimates come true. */
export type SmallBusinessOutlook = "endsInFirstYear" | "endsInSecondYear" | "endsAfterSecondYear" | "lasts";

/** The founding year counts as it is, however short. A limit is kept as long as it is not exceeded. */
export function smallBusinessOutlook(first: Cents, second: Cents, limits: VatLimits): SmallBusinessOutlook {
  if (first > limits.smallBusinessBefore) return "endsInFirstYear";
  if (second > limits.smallBusinessRunning) return "endsInSecondYear";
  return second > limits.smallBusinessBefore ? "endsAfterSecondYear" : "lasts";
}

/** The sale that crosses the limit is taxed in full, as is every later one. Those before stay exempt. */
export function splitAtLimit(sales: readonly Cents[], limit: Cents): { exempt: Cents; taxed: Cents } {
  const split = { exempt: 0, taxed: 0 };
  for (const sale of sales) {
    split[split.taxed === 0 && split.exempt + sale <= limit ? "exempt" : "taxed"] += sale;
  }
  return split;
}

export function lastYearOfWaiver(firstYear: number): number {
  return firstYear + vatLaw.waiverYears - 1;
}

/** § 19 (3): the last day of February in the second year after. */
export function lastDayToWaive(year: number): Day {
  return new Date(Date.UTC(year + 2, 2, 0)).toISOString().slice(0, 10);
}

/** In whole euros. A month that has begun counts in full. */
export function scaledToYear(amount: Cents, startsOn: Day): Cents {
  const months = 13 - Number(startsOn.slice(5, 7));
  return Math.round((amount * 12) / months / 100) * 100;
}

/** Whether turnover is a ground for Ist. That a founder's is still scaled (UStAE 20.1) is unverified. */
export function cashAccountingByTurnover(
  firstYear: Cents,
  startsOn: Day,
  limits: VatLimits,
): "open" | "doubtful" | "closed" {
  if (firstYear > limits.cashAccounting) return "closed";
  return scaledToYear(firstYear, startsOn) > limits.cashAccounting ? "doubtful" : "open";
}

export interface ReturnPeriod {
  period: "monthly" | "quarterly";
  /** False where it rests on the suspension for founders having run out. */
  isCertain: boolean;
}

/** § 18 (2), for the founding year or the next. `payable` is the tax expected for that year. */
export function foundersReturnPeriod(year: number, payable: Cents, limits: VatLimits): ReturnPeriod {
  if (payable > limits.monthlyAbove) return { period: "monthly", isCertain: true };
  return year > vatLaw.foundersMonthlySuspendedUntil
    ? { period: "monthly", isCertain: false }
    : { period: "quarterly", isCertain: true };
}
