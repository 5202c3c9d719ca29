import { addDays, type Cents, type Day, sum } from "@prokura/core";
import { scale } from "../../paper/rounding";
import { type BaseRates, halfYearOf } from "./base-rates";

/** Points above the base rate (§ 288(1), (2) BGB). */
export const surcharge = { consumer: 5, business: 9 };

/** In euro cents: once for a claim, and never from a consumer (§ 288(5) BGB). */
export const flatFee: Cents = 40_00;

export interface Arrears {
  /** The first and the last day that bear interest. */
  from: Day;
  until: Day;
  /** What is still owed after all `payments`. */
  open: Cents;
  /** Each counts from the day after it. A refund is negative. */
  payments: readonly { paidOn: Day; amount: Cents }[];
  isConsumer: boolean;
}

/** Days with the same amount owed, in the same half-year. */
export interface Period {
  from: Day;
  until: Day;
  days: number;
  owed: Cents;
  /** Percent a year. */
  rate: number;
  interest: Cents;
}

/** `unknown`: the half-years, by their first day, for which there is no base rate. Nothing is then worked out. */
export type Interest = { periods: Period[]; total: Cents } | { unknown: Day[] };

function countDays(from: Day, until: Day): number {
  return (Date.parse(until) - Date.parse(from)) / (24 * 3600 * 1000) + 1;
}

function stretchesOf({
  from: first,
  until: last,
  open,
  payments,
}: Arrears): Pick<Period, "from" | "until" | "owed">[] {
  const stretches = [];
  for (let from = first; from <= last; ) {
    const ahead = payments.filter(({ paidOn }) => paidOn >= from);
    const [until = last] = [last, halfYearOf(from).until, ...ahead.map(({ paidOn }) => paidOn)].sort();
    stretches.push({ from, until, owed: open + sum(ahead.map(({ amount }) => amount)) });
    from = addDays(until, 1);
  }
  return stretches.filter(({ owed }) => owed > 0);
}

/** Simple interest (§ 289 BGB) on actual days of a year of 365 or 366. Each period is rounded, so that a table adds up. */
export function interestOn(arrears: Arrears, baseRates: BaseRates): Interest {
  const points = arrears.isConsumer ? surcharge.consumer : surcharge.business;
  const periods: Period[] = [];
  const unknown = new Set<Day>();
  for (const { from, until, owed } of stretchesOf(arrears)) {
    const halfYear = halfYearOf(from).from;
    const base = baseRates[halfYear];
    if (base === undefined) {
      unknown.add(halfYear);
      continue;
    }
    const [days, year] = [countDays(from, until), from.slice(0, 4)];
    const rate = Math.max(0, Math.round((base + points) * 100) / 100);
    const interest = scale(owed, [rate, days], [100, countDays(`${year}-01-01`, `${year}-12-31`)]);
    periods.push({ from, until, days, owed, rate, interest });
  }
  if (unknown.size > 0) return { unknown: [...unknown] };
  return { periods, total: sum(periods.map(({ interest }) => interest)) };
}
