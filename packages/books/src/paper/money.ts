import { type Cents, formatAmount } from "@prokura/core/pure";

/** `1.190,00 €` or `1.190,00 USD`, for lists and cards. */
export function formatMoney(amount: Cents, currency = "EUR"): string {
  return `${formatAmount(amount, { alwaysCents: true })}\u00a0${currency === "EUR" ? "€" : currency}`;
}
