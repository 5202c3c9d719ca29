import type { Cents } from "@prokura/core/pure";
import { grouped } from "../grouped";
import type { Period } from "../periods/period";
import { fiscalYearOf } from "../reports/scope";
import { type Instalment, totalOfAll } from "./schedule";

export interface AssetYear {
  period: Period;
  amount: Cents;
  /** At its end. */
  bookValue: Cents;
}

/** `instalments` are in the order of their days. */
export function byYear(
  opensAt: Cents,
  instalments: readonly Instalment[],
  fiscalYearStart: number,
): AssetYear[] {
  let bookValue = opensAt;
  return [...grouped(instalments, ({ day }) => fiscalYearOf(day, fiscalYearStart).from)].map(
    ([from, some]) => {
      const amount = totalOfAll(some);
      bookValue -= amount;
      return { period: fiscalYearOf(from, fiscalYearStart), amount, bookValue };
    },
  );
}
