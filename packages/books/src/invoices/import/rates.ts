import { type Cents, formatAmount, refuse, sum } from "@prokura/core/pure";
import type { ReadRate, VatRate } from "@prokura/db";
import { grouped } from "../../grouped";
import { percentOf, scale } from "../../paper/rounding";
import type { Entered } from "./form";

export interface Amounts {
  net?: Cents;
  tax?: Cents;
  gross?: Cents;
  rate?: number;
}

const printed = (cents: Cents): string => formatAmount(cents, { alwaysCents: true });

export type KeptRate = ReadRate & { rate: VatRate };

/** Tax that was rounded line by line is off by half a cent a line. EN 16931 allows less than a euro (BR-CO-17). */
function fits({ rate, net, tax }: ReadRate): boolean {
  const leeway = rate === 0 ? 0 : Math.min(99, Math.max(1, Math.ceil(Math.abs(net) / 200)));
  return Math.abs(tax - percentOf(net, rate)) <= leeway;
}

function netAndTax({ net, tax, gross, rate }: Amounts): [Cents, Cents] {
  if (net !== undefined && gross !== undefined) {
    // A spreadsheet rounds each of the three on its own.
    if (tax === undefined || Math.abs(net + tax - gross) <= 1) return [net, gross - net];
    const [one, other, both] = [net, tax, gross].map(printed);
    const message = {
      de: `Netto ${one} und Steuer ${other} ergeben nicht den Gesamtbetrag ${both}.`,
      en: `Net ${one} and VAT ${other} do not add up to the total of ${both}.`,
    };
    refuse("sumsDiffer", message, { field: "gross" });
  }
  const amount =
    net ??
    gross ??
    refuse("noAmount", { de: "Der Betrag fehlt.", en: "The amount is missing." }, { field: "gross" });
  if (tax !== undefined) return [net ?? amount - tax, tax];
  if (rate === undefined)
    refuse("rateNeeded", { de: "Der Steuersatz fehlt.", en: "The VAT rate is missing." }, { field: "rate" });
  if (net !== undefined) return [net, percentOf(net, rate)];
  const base = scale(amount, [100], [100 + rate]);
  return [base, amount - base];
}

/** From any two of net, tax, gross and rate. No stated amount is worked out again. */
export function rateOf(amounts: Amounts): ReadRate {
  const [net, tax] = netAndTax(amounts);
  const rate = amounts.rate ?? [0, 19, 7].find((one) => fits({ rate: one, net, tax }));
  if (rate !== undefined) return { rate, net, tax };
  const [base, stated] = [net, tax].map(printed);
  const message = {
    de: `${stated} Steuer auf ${base} sind weder 19 noch 7 %. Gelten beide Sätze, geben Sie an, wie viel netto auf 7 % entfällt.`,
    en: `VAT of ${stated} on ${base} is neither 19 nor 7%. If both rates apply, enter how much of the net is at 7%.`,
  };
  refuse("noSuchRate", message, { field: "netAt7" });
}

export function ratesEntered({ net, gross, rate, netAt7 }: Entered): ReadRate[] {
  if (!netAt7) return [rateOf({ net, gross, rate })];
  const reduced = rateOf({ net: netAt7, rate: 7 });
  const rest = { net: net && net - netAt7, gross: gross && gross - netAt7 - reduced.tax };
  return rest.net === 0 ? [rateOf({ net, gross, rate: 7 })] : [rateOf({ ...rest, rate: 19 }), reduced];
}

/** One for each rate on which there is anything, the highest first. */
export function addedByRate(rates: readonly ReadRate[]): ReadRate[] {
  return [...grouped(rates, ({ rate }) => rate)]
    .map(([rate, some]) => ({
      rate,
      net: sum(some.map(({ net }) => net)),
      tax: sum(some.map(({ tax }) => tax)),
    }))
    .filter(({ net, tax }) => net !== 0 || tax !== 0)
    .sort((one, other) => other.rate - one.rate);
}

export function grossOf(rates: readonly ReadRate[]): Cents {
  return sum(rates.map(({ net, tax }) => net + tax));
}

export function negatedRates(rates: readonly ReadRate[]): ReadRate[] {
  return rates.map((one) => ({ ...one, net: 0 - one.net, tax: 0 - one.tax }));
}

/** As a form shows them. */
export function summedUp(rates: readonly ReadRate[]): Pick<Entered, "gross" | "net" | "rate" | "netAt7"> {
  const [first, second] = rates;
  return {
    gross: grossOf(rates),
    net: sum(rates.map(({ net }) => net)),
    rate: second ? undefined : ([19, 7, 0] as const).find((rate) => rate === first?.rate),
    netAt7: second && rates.find(({ rate }) => rate === 7)?.net,
  };
}

/** Refuses what the ledger cannot keep as an invoice. */
export function requireKeepable(stated: readonly ReadRate[]): KeptRate[] {
  const rates = addedByRate(stated);
  if (grossOf(rates) <= 0) {
    const message = { de: "Der Betrag muss über null liegen.", en: "The amount must be above zero." };
    refuse("noAmount", message, { field: "gross" });
  }
  for (const one of rates) {
    const [rate, net, tax] = [one.rate.toLocaleString("de"), printed(one.net), printed(one.tax)];
    if (![19, 7, 0].includes(one.rate)) {
      const message = {
        de: `Prokura führt Rechnungen nur mit 19, 7 oder 0 % Umsatzsteuer, nicht mit ${rate} %.`,
        en: `Prokura keeps invoices only with VAT of 19, 7 or 0%, not ${rate}%.`,
      };
      refuse("notAVatRate", message, { field: "rate" });
    }
    if (fits(one)) continue;
    const message = {
      de: `${tax} sind nicht ${rate} % von ${net}.`,
      en: `${tax} is not ${rate}% of ${net}.`,
    };
    refuse("taxDiffers", message, { field: "rate" });
  }
  if (rates.length > 1 && rates.some(({ rate }) => rate === 0)) {
    refuse("partlyUntaxed", {
      de: "Die Rechnung hat Beträge mit und ohne Umsatzsteuer. Tragen Sie die beiden Teile einzeln ein, etwa mit den Endungen „a“ und „b“ an der Nummer.",
      en: "The invoice has amounts with and without VAT. Enter the two parts one by one, say with “a” and “b” after the number.",
    });
  }
  return rates as KeptRate[];
}
