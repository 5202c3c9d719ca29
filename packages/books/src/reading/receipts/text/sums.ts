import { type Cents, sum } from "@prokura/core/pure";
import type { ReadDocument } from "@prokura/db";
import { currencyOf } from "./currency";
import { amountsOf, type Figure, figuresIn } from "./figures";
import type { Sheet } from "./sheet";
import { totalOf } from "./total";
import { ratesWithoutTax } from "./vat";

export interface Sums
  extends Pick<ReadDocument, "currency" | "net" | "gross" | "prepaid" | "tip" | "due" | "rates"> {
  isSure: Record<"currency" | "gross" | "rates", boolean>;
}

export function sumsOf(sheet: Sheet): Sums {
  const figures = figuresIn(sheet);
  const total = totalOf(sheet, figures);
  const currency = currencyOf(sheet, total?.named.map(({ row }) => row) ?? []);
  if (!total)
    return {
      currency: currency.value,
      rates: [],
      isSure: { currency: currency.isSure, gross: false, rates: false },
    };

  const { cents, named, tip, isSure } = total;
  const negative = named.filter(({ isNegative }) => isNegative).length;
  const signed = (amount: Cents): Cents => (negative > named.length / 2 ? 0 - amount : amount);
  const stated = total.vat?.rates ?? ratesWithoutTax(sheet, figures, cents);
  const rates = (stated ?? []).map((rate) => ({ ...rate, net: signed(rate.net), tax: signed(rate.tax) }));
  const due = dueOf(figures, cents);
  return {
    currency: currency.value,
    net: rates.length > 0 ? sum(rates.map(({ net }) => net)) : undefined,
    gross: signed(cents),
    prepaid: due !== undefined && due < cents ? signed(cents - due) : undefined,
    tip,
    due: due === undefined ? undefined : signed(due),
    rates,
    isSure: {
      currency: currency.isSure,
      gross: isSure && (negative === 0 || negative === named.length),
      rates: isSure && stated !== undefined,
    },
  };
}

/** Less than the total only where the payments that the document names make up the difference. */
function dueOf(figures: Figure[], total: Cents): Cents | undefined {
  const payments = amountsOf(figures, "prepaid", "paid");
  const possible = [0, ...payments, sum(payments)].map((paid) => total - paid);
  const stated = figures.findLast(
    ({ role, cents, isNegative }) =>
      role === "due" && possible.includes(cents) && (!isNegative || cents === total),
  )?.cents;
  const isSettled = figures.some(
    ({ label, cents }) => cents === total && /amount paid|bereits [gb]ezahlt|dankend erhalten/.test(label),
  );
  return stated ?? (isSettled ? 0 : undefined);
}
