import type { Day } from "@prokura/core";

/** Percent, by the first day of the half-year in which it applies (§ 247 BGB). */
export type BaseRates = Record<Day, number>;

/** As the Bundesbank announced them, back to claims that are not yet time-barred (§§ 195, 199 BGB). */
export const publishedBaseRates: BaseRates = {
  "2023-01-01": 1.62,
  "2023-07-01": 3.12,
  "2024-01-01": 3.62,
  "2024-07-01": 3.37,
  "2025-01-01": 2.27,
  "2025-07-01": 1.27,
  "2026-01-01": 1.27,
  "2026-07-01": 1.52,
};

export function halfYearOf(day: Day): { from: Day; until: Day } {
  const year = day.slice(0, 4);
  return day < `${year}-07`
    ? { from: `${year}-01-01`, until: `${year}-06-30` }
    : { from: `${year}-07-01`, until: `${year}-12-31` };
}
