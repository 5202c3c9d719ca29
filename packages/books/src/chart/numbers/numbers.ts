import type { Category, Chart } from "@prokura/db";
import type { OwnAccount } from "../own";
import { standardAccountOf, standardAccounts } from "../standard";
import { labelledNumbers, reservedNumbers } from "./kept";

/** Where an own account is to stand, and the company's others. */
export interface Spot {
  chart: Chart;
  category: Category;
  others: readonly Pick<OwnAccount, "numbers">[];
}

export const classOf = (number: number): number => Math.floor(number / 1000);

const standardNumber = ({ chart, category }: Spot): number =>
  standardAccountOf({ account: category }).numbers[chart];

/** Beside SKR03's account for loans no number is free, so further ones go with the loans from banks. */
export function anchorOf(spot: Spot): number {
  return spot.category === "loan" && spot.chart === "skr03" ? 640 : standardNumber(spot);
}

export function faultOf(number: number, spot: Spot): "taken" | "wrongClass" | "reserved" | undefined {
  const { chart, others } = spot;
  if ([...standardAccounts, ...others].some(({ numbers }) => numbers[chart] === number)) return "taken";
  if (![anchorOf(spot), standardNumber(spot)].map(classOf).includes(classOf(number))) return "wrongClass";
  return reservedNumbers[chart].has(number) ? "reserved" : undefined;
}

/** DATEV's own reports go by ranges of numbers, which mostly end with a hundred. */
export function isFarOff(number: number, spot: Spot): boolean {
  return ![anchorOf(spot), standardNumber(spot)].some(
    (near) => Math.floor(near / 100) === Math.floor(number / 100),
  );
}

/** The nearest free one, by preference just after the category's. Undefined once its class is full. */
export function freeNumber(spot: Spot): number | undefined {
  const anchor = anchorOf(spot);
  const distance = (number: number): number =>
    (isFarOff(number, spot) ? 1000 : 0) + (number > anchor ? number - anchor : 10 + anchor - number);
  return Array.from({ length: 999 }, (_, at) => classOf(anchor) * 1000 + at + 1)
    .sort((one, other) => distance(one) - distance(other))
    .find((number) => !labelledNumbers[spot.chart].has(number) && !faultOf(number, spot));
}
