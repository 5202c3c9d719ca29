import type { Cents } from "@prokura/core";

export const bookkeepingLaw = {
  asOf: "2026-08-19",
  /** § 141 (1) no. 1 AO, in a calendar year. */
  turnover: 800_000_00,
  /** § 141 (1) no. 4 AO, in a financial year. */
  profit: 80_000_00,
  /** § 11 (1) no. 1 GewStG */
  tradeTaxAllowance: 24_500_00,
} as const;

export type BookkeepingLimit = "turnover" | "profit";

/** The limits that a trader's figures exceed in any year. A liberal profession has none. */
export function limitsExceeded(years: Record<BookkeepingLimit, (Cents | undefined)[]>): BookkeepingLimit[] {
  return (["turnover", "profit"] as const).filter((limit) =>
    years[limit].some((amount = 0) => amount > bookkeepingLaw[limit]),
  );
}
