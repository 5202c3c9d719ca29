import { type Cents, sum } from "@prokura/core";
import type { Line, Paper, ReadLine, Terms, Totals } from "@prokura/db";
import { netOf, units } from "../../paper";
import { addedByRate, type KeptRate } from "./rates";
import type { Stated } from "./stated";

const mostLines = 200;

function flat(description: string, net: Cents, rate: number): Line {
  return {
    description,
    quantity: net < 0 ? -1 : 1,
    unit: "flat",
    price: Math.abs(net),
    rate: rate === 7 ? 7 : 19,
  };
}

/** Quantity and price are kept where they give the stated net. */
function lineOf(
  { description, quantity = 1, price, unitCode, net, rate = 0 }: ReadLine,
  otherwise: string,
): Line {
  const whole = flat(description.slice(0, 1000) || otherwise, net, rate);
  const unit = (Object.keys(units) as Line["unit"][]).find((one) => units[one].code === unitCode) ?? "piece";
  const itemised = {
    ...whole,
    unit,
    quantity: Math.round(quantity * 1000) / 1000,
    price: Math.round((price ?? 0) * 100),
  };
  return itemised.price > 0 && netOf(itemised) === net ? itemised : whole;
}

/** The source's own lines if they add up to its rates, and else one for each rate. */
export function linesOf({ lines = [], values }: Stated, rates: KeptRate[]): Line[] {
  const description = values.description ?? `Laut Rechnung ${values.number}`;
  const nets = (some: { rate: number; net: Cents }[]): string =>
    some.map(({ rate, net }) => `${rate} ${net}`).join();
  const itemised = addedByRate(lines.map(({ rate = 0, net }) => ({ rate, net, tax: 0 })));
  return lines.length <= mostLines && nets(itemised) === nets(rates)
    ? lines.filter(({ net }) => net !== 0).map((line) => lineOf(line, description))
    : rates.map(({ net, rate }) => flat(description, net, rate));
}

/** The stated amounts, however they were rounded. */
export function totalsStated(lines: Line[], rates: KeptRate[]): Totals {
  const [net, tax] = [sum(rates.map((one) => one.net)), sum(rates.map((one) => one.tax))];
  return {
    lines: lines.map(netOf),
    rates: rates.map(({ rate, net, tax }) => ({ rate, lines: net, discount: 0, deposits: 0, net, tax })),
    net,
    tax,
    gross: net + tax,
  };
}

/** What a copy of it starts from. */
export function termsOf({
  lines,
  treatment,
  currency,
  exchangeRate,
  exemptionReason,
  paymentDays,
}: Paper): Terms {
  const supplies = treatment === "euGoods" || treatment === "export" ? "goods" : undefined;
  const isChosen = treatment === "exempt" || treatment === "domesticReverseCharge";
  return {
    lines,
    supplies,
    currency,
    exchangeRate,
    paymentDays,
    ...(isChosen && { treatment, exemptionReason }),
  };
}
