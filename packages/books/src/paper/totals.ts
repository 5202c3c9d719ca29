import { type Cents, sum } from "@prokura/core/pure";
import type { Line, Paper, RateTotal, Totals, VatRate } from "@prokura/db";
import { percentOf, scale } from "./rounding";

type Charged = Pick<Paper, "lines" | "discount" | "treatment" | "deposits">;

export function rateOf({ rate }: Line, { treatment }: Pick<Paper, "treatment">): VatRate {
  return treatment === "domestic" ? rate : 0;
}

export function netOf({ price, quantity, discount = 0 }: Omit<Line, "rate">): Cents {
  return scale(price, [quantity, 100 - discount], [100]);
}

/** Each line is rounded to cents, and each rate's sum is taxed once (EN 16931, BR-CO-17). */
export function totalsOf(paper: Charged): Totals {
  const lines = paper.lines.map((line) => ({ rate: rateOf(line, paper), net: netOf(line) }));
  const deducted = paper.deposits.flatMap((deposit) => deposit.rates);
  const totalAt = (rate: VatRate): RateTotal => {
    const netIn = (amounts: typeof lines): Cents =>
      sum(amounts.filter((one) => one.rate === rate).map(({ net }) => net));
    const [charged, deposits] = [netIn(lines), netIn(deducted)];
    const discount = percentOf(charged, paper.discount ?? 0);
    const net = charged - discount - deposits;
    return { rate, lines: charged, discount, deposits, net, tax: percentOf(net, rate) };
  };
  const used = new Set([...lines, ...deducted].map(({ rate }) => rate));
  const rates = [...used].sort((one, other) => other - one).map(totalAt);
  const [net, tax] = [sum(rates.map((one) => one.net)), sum(rates.map((one) => one.tax))];
  return { lines: lines.map((line) => line.net), rates, net, tax, gross: net + tax };
}
