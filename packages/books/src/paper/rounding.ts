import type { Cents } from "@prokura/core/pure";

/** Millionths hold every quantity, percentage and exchange rate exactly. */
const scaled = (factor: number): bigint => BigInt(Math.round(factor * 1e6));

/** `amount × times ÷ by`, rounded once, half away from zero. No float takes part. */
export function scale(amount: Cents, times: readonly number[], by: readonly number[] = []): Cents {
  const product = (factors: readonly number[], others: readonly number[]): bigint =>
    factors.reduce((soFar, factor) => soFar * scaled(factor), scaled(1) ** BigInt(others.length));
  const [above, below] = [BigInt(amount) * product(times, by), product(by, times)];
  const half = above < 0n !== below < 0n ? -below : below;
  return Number((2n * above + half) / (2n * below));
}

export function percentOf(amount: Cents, percent: number): Cents {
  return scale(amount, [percent], [100]);
}

/** `exchangeRate` is what one euro buys. */
export function inEuros(amount: Cents, exchangeRate = 1): Cents {
  return scale(amount, [], [exchangeRate]);
}
