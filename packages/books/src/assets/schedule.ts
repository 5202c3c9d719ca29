import { type Cents, type Day, sum } from "@prokura/core/pure";
import type { Asset } from "@prokura/db";
import { grouped } from "../grouped";
import { later } from "../ledger/tax-days";
import { scale } from "../paper/rounding";
import { monthsFrom, monthsIn } from "../periods/period";
import { fiscalYearOf } from "../reports/scope";
import { poolYears } from "./law";

/** A month's depreciation. It is due as the month begins, so that no month can end without it. */
export interface Instalment {
  day: Day;
  amount: Cents;
}

export interface Depreciable
  extends Pick<Asset, "method" | "years" | "broughtOn" | "broughtValue" | "disposedOn"> {
  cost: Cents;
  acquiredOn: Day;
  /** Where the start of the books has been moved since it was brought in. */
  booksBeginOn?: Day;
}

export interface Schedule {
  /** The day on which these books take it up, and its value then. */
  opensOn: Day;
  opensAt: Cents;
  instalments: Instalment[];
  /** The book value that leaves with it. */
  retired: Cents;
}

export const totalOfAll = (some: readonly Instalment[]): Cents => sum(some.map(({ amount }) => amount));

/** Equal amounts, of which the last takes the rest. */
function spread(total: Cents, days: readonly Day[]): Instalment[] {
  const each = days.length && scale(total, [], [days.length]);
  const inFirst = (count: number): Cents => (count === days.length ? total : Math.min(total, each * count));
  return days.map((day, at) => ({ day, amount: inFirst(at + 1) - inFirst(at) }));
}

function overWholeLife(asset: Depreciable, fiscalYearStart: number): Instalment[] {
  const { method, cost, acquiredOn, years } = asset;
  const daysUntil = (to: Day): Day[] =>
    monthsIn({ from: acquiredOn, to }).map((month) => later(month, acquiredOn));
  // § 7(1) sentence 4 EStG: the month of acquisition counts in full.
  if (method === "linear") return spread(cost, daysUntil(monthsFrom(acquiredOn, 12 * (years ?? 1)).to));
  if (method !== "pool") return [{ day: acquiredOn, amount: cost }];
  // The first year takes its whole fifth, however late the purchase.
  const yearOf = (day: Day): Day => fiscalYearOf(day, fiscalYearStart).from;
  const days = grouped(daysUntil(monthsFrom(yearOf(acquiredOn), 12 * poolYears).to), yearOf);
  return spread(cost, [...days.keys()]).flatMap(({ day, amount }) => spread(amount, days.get(day) ?? []));
}

/** One from earlier books opens with their last fiscal year, so that this year's profit has all of its depreciation. */
function inTheseBooks(asset: Depreciable, fiscalYearStart: number): Omit<Schedule, "retired"> {
  const { cost, acquiredOn, broughtOn, broughtValue, booksBeginOn } = asset;
  const all = overWholeLife(asset, fiscalYearStart);
  if (!broughtOn) return { opensOn: acquiredOn, opensAt: cost, instalments: all };
  const since = booksBeginOn && booksBeginOn < broughtOn ? booksBeginOn : broughtOn;
  const opensOn = later(acquiredOn, fiscalYearOf(since, fiscalYearStart).from);
  const before = all.filter(({ day }) => day >= opensOn && day < broughtOn);
  const planned = all.filter(({ day }) => day >= broughtOn);
  const value = broughtValue ?? totalOfAll(planned);
  const days = planned.map(({ day }) => day);
  const after = value === totalOfAll(planned) ? planned : spread(value, days);
  const opensAt = opensOn === acquiredOn ? cost : Math.min(cost, value + totalOfAll(before));
  const daysBefore = before.map(({ day }) => day);
  const taken = opensAt - value;
  const earlier =
    taken === totalOfAll(before) ? before : spread(taken, daysBefore.length > 0 ? daysBefore : [opensOn]);
  return { opensOn, opensAt, instalments: [...earlier, ...after] };
}

export function scheduleOf(asset: Depreciable, fiscalYearStart: number): Schedule {
  const { opensOn, opensAt, instalments: all } = inTheseBooks(asset, fiscalYearStart);
  // § 6(2a) sentence 3 EStG: the pool goes on, whatever leaves it.
  const endsOn = asset.method === "pool" ? null : asset.disposedOn;
  const instalments = all.filter(({ day, amount }) => amount !== 0 && !(endsOn && day > endsOn));
  return { opensOn, opensAt, instalments, retired: endsOn ? opensAt - totalOfAll(instalments) : 0 };
}
