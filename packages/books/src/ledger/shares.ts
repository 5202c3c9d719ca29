import { type Cents, sum } from "@prokura/core";
import type { Paper, Treatment, VatRate } from "@prokura/db";
import { inEuros, scale } from "../paper/rounding";

/** The net or the tax of one rate: `amount` in euros, and `original` in the invoice's currency. */
export interface Share {
  taxCase: Treatment;
  rate: VatRate;
  part: "net" | "tax";
  amount: Cents;
  original: Cents;
}

export type Amounts = Pick<Share, "amount" | "original">;

export function totalOf(shares: readonly Amounts[]): Amounts {
  return {
    amount: sum(shares.map(({ amount }) => amount)),
    original: sum(shares.map(({ original }) => original)),
  };
}

export function negated<One extends Amounts>(all: readonly One[]): One[] {
  return all.map((one) => ({ ...one, amount: 0 - one.amount, original: 0 - one.original }));
}

export function isSomething({ amount, original }: Amounts): boolean {
  return amount !== 0 || original !== 0;
}

export function shareAt(shares: readonly Share[], rate: VatRate, part: Share["part"]): Amounts {
  return totalOf(shares.filter((share) => share.rate === rate && share.part === part));
}

/** One for each rate and part of which something is left. */
export function addedUp(shares: readonly Share[]): Share[] {
  const distinct = new Map(
    shares.map(({ taxCase, rate, part }) => [`${rate} ${part}`, { taxCase, rate, part }]),
  );
  return [...distinct.values()]
    .map((key) => ({ ...key, ...shareAt(shares, key.rate, key.part) }))
    .filter(isSomething)
    .sort((one, other) => other.rate - one.rate || one.part.localeCompare(other.part));
}

export function sharesOf({ totals, treatment, exchangeRate }: Paper): Share[] {
  return totals.rates.flatMap((total) =>
    (["net", "tax"] as const).map((part) => ({
      taxCase: treatment,
      rate: total.rate,
      part,
      amount: inEuros(total[part], exchangeRate),
      original: total[part],
    })),
  );
}

/** Values `original` at the euros that `whole` stands at, so that its last piece takes the last cent. */
export function pieceOf(whole: Amounts, original: Cents): Amounts {
  return { original, amount: whole.original && scale(whole.amount, [original], [whole.original]) };
}

/** Spreads `original` pro rata. Running totals are rounded, so the pieces add up exactly. */
export function portionOf<One extends Amounts>(shares: readonly One[], original: Cents): One[] {
  const whole = totalOf(shares).original;
  if (original === whole) return [...shares];
  const inFirst = (count: number): Cents =>
    scale(original, [totalOf(shares.slice(0, count)).original], [whole]);
  return shares.map((share, at) => ({ ...share, ...pieceOf(share, inFirst(at + 1) - inFirst(at)) }));
}
