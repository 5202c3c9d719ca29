import type { Paper, RateTotal } from "@prokura/db";

type Amounts = Pick<Paper, "lines" | "deposits" | "totals">;

function negatedTax<One extends Pick<RateTotal, "net" | "tax">>(one: One): One {
  return { ...one, net: 0 - one.net, tax: 0 - one.tax };
}

/** Turns every sign and works nothing out again: the last credit on a rate takes the very tax that is left. */
export function negatedAmounts({ lines, deposits, totals }: Amounts): Amounts {
  return {
    lines: lines.map((line) => ({ ...line, quantity: 0 - line.quantity })),
    deposits: deposits.map((deposit) => ({ ...deposit, rates: deposit.rates.map(negatedTax) })),
    totals: {
      ...negatedTax(totals),
      gross: 0 - totals.gross,
      lines: totals.lines.map((net) => 0 - net),
      rates: totals.rates.map((total) => ({
        ...negatedTax(total),
        lines: 0 - total.lines,
        discount: 0 - total.discount,
        deposits: 0 - total.deposits,
      })),
    },
  };
}
