import type { Paper } from "@prokura/db";
import { totalsOf } from "../totals";

/** With the signs that are printed and written as XML: a credit note (type 381) states positive amounts. */
export function asStated(paper: Paper): Paper {
  if (paper.kind !== "credit") return paper;
  const lines = paper.lines.map((line) => ({ ...line, quantity: -line.quantity }));
  const deposits = paper.deposits.map((deposit) => ({
    ...deposit,
    rates: deposit.rates.map(({ rate, net, tax }) => ({ rate, net: -net, tax: -tax })),
  }));
  return { ...paper, lines, deposits, totals: totalsOf({ ...paper, lines, deposits }) };
}
