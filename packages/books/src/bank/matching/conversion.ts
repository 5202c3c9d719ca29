import type { Cents } from "@prokura/core/pure";
import { worthOf } from "../../ledger/part-shares";
import { eurosOf } from "../../ledger/transaction-rules";
import type { Linked, Matchable } from "./matchable";

/** About what one euro bought in 2026. It only tells whether two amounts can be the same money, and is never booked. */
const roughRates: Record<string, number> = {
  ...{
    EUR: 1,
    USD: 1.15,
    GBP: 0.86,
    CHF: 0.94,
    AED: 4.2,
    AUD: 1.7,
    BRL: 6.2,
    CAD: 1.58,
    CNY: 8.1,
    CZK: 24.5,
  },
  ...{ DKK: 7.46, HKD: 9, HUF: 390, ILS: 3.8, INR: 102, JPY: 175, MXN: 21, MYR: 4.8, NOK: 11.5, NZD: 1.95 },
  ...{ PHP: 67, PLN: 4.25, RON: 5.1, SAR: 4.3, SEK: 11, SGD: 1.48, THB: 37, TRY: 50, UAH: 49, ZAR: 20 },
};

/** How far a bank's rate may be from a document's own, and from a rough one. */
const leeway = { stated: 0.08, rough: 0.15 };

/** Not a number for a currency without a rough rate. */
export function roughEuros(amount: Cents, currency: string): number {
  return amount / (roughRates[currency] ?? Number.NaN);
}

/** Whether `euros` can be what `amount` was worth. Any can, of a currency without a rough rate. */
export function canBeWorth(amount: Cents, currency: string, euros: Cents): boolean {
  return amount * euros > 0 && !(Math.abs(euros / roughEuros(amount, currency) - 1) > leeway.rough);
}

type Priced = Pick<Matchable, "currency" | "rate">;

/** `amount` of the transaction, in euros. Undefined until its value is known. */
export function eurosFor(transaction: Linked, amount: Cents): Cents | undefined {
  const euros = eurosOf(transaction);
  return euros === null ? undefined : worthOf(amount, { amount: euros, original: transaction.amount });
}

/** Whether `amount` of the transaction can have paid `original` of the document. Undefined where no rate is known. */
export function canBeSame(
  transaction: Linked,
  amount: Cents,
  { currency, rate }: Priced,
  original: Cents,
): boolean | undefined {
  const euros = eurosFor(transaction, amount) ?? roughEuros(amount, transaction.currency);
  const off = Math.abs((euros * (rate ?? roughRates[currency] ?? Number.NaN)) / original - 1);
  return Number.isNaN(off) ? undefined : off <= (rate ? leeway.stated : leeway.rough);
}

const figure = String.raw`(?<![\d.,])(\d{1,3}(?:[.,]?\d{3})*[.,]\d\d)(?![\d.,]\d|\d)`;

/** Card payments often say it in their memo: `20,00 USD`. */
function statedIn(transaction: Linked, currency: string): Cents | undefined {
  if (!/^[A-Z]{3}$/.test(currency)) return undefined;
  const stated = new RegExp(String.raw`${figure}-? ?${currency}\b|\b${currency} ?-?${figure}`, "g");
  return [...transaction.memo.matchAll(stated)]
    .map(([, before, after]) => Math.sign(transaction.amount) * Number((before ?? after)?.replace(/\D/g, "")))
    .find((original) => canBeSame(transaction, transaction.amount, { currency, rate: null }, original));
}

/** `amount` of the transaction in another currency, where the statement says what it was converted from. */
export function amountIn(transaction: Linked, amount: Cents, currency: string): Cents | undefined {
  if (transaction.currency === currency) return amount;
  const { foreignCurrency, foreignAmount } = transaction;
  const whole = foreignCurrency === currency ? foreignAmount : statedIn(transaction, currency);
  return whole && amount ? worthOf(amount, { amount: whole, original: transaction.amount }) : undefined;
}
