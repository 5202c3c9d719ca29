import { type Cents, formatAmount, refuse, sum } from "@prokura/core/pure";
import type { ReadRate } from "@prokura/db";
import { scale } from "../paper";

/** The tax at each German rate, as a receipt prints it. */
export interface Taxes {
  vat19?: Cents;
  vat7?: Cents;
}

export function taxesOf(rates: readonly ReadRate[]): Taxes {
  const at = (percent: number): Cents | undefined =>
    Math.abs(sum(rates.filter(({ rate }) => rate === percent).map(({ tax }) => tax))) || undefined;
  return { vat19: at(19), vat7: at(7) };
}

export const grossOf = (rates: readonly ReadRate[]): Cents => sum(rates.map(({ net, tax }) => net + tax));

/** Rates with these taxes that come to `gross`. What they do not explain, such as a tip, bears none. */
export function ratesFrom(gross: Cents, { vat19 = 0, vat7 = 0 }: Taxes): ReadRate[] {
  const taxed = [
    { rate: 19, tax: vat19 },
    { rate: 7, tax: vat7 },
  ]
    .filter(({ tax }) => tax > 0)
    .map(({ rate, tax }) => ({ rate, net: scale(tax, [100], [rate]), tax }));
  const rest = Math.abs(gross) - grossOf(taxed);
  // A till may round line by line, and each cent of tax stands for several of net.
  const leeway = sum(taxed.map(({ rate, tax }) => (Math.max(2, tax / 1000) * 100) / rate));
  const last = taxed.at(-1);
  if (rest < -leeway || (last && last.net + rest <= 0)) {
    const [needed, total] = [grossOf(taxed), Math.abs(gross)].map((cents) =>
      formatAmount(cents, { alwaysCents: true }),
    );
    const message = {
      de: `So viel Umsatzsteuer passt zu einem Gesamtbetrag von etwa ${needed}, nicht zu ${total}. Geben Sie die Steuer selbst an, nicht den Netto- oder Bruttobetrag.`,
      en: `This much VAT fits a total of about ${needed}, not of ${total}. Enter the tax itself, not the net or gross amount.`,
    };
    refuse("vatBeyondTotal", message, { field: vat19 > 0 ? "vat19" : "vat7" });
  }
  if (last && rest <= leeway) last.net += rest;
  else taxed.push({ rate: 0, net: rest, tax: 0 });
  return gross < 0 ? taxed.map(({ rate, net, tax }) => ({ rate, net: 0 - net, tax: 0 - tax })) : taxed;
}
