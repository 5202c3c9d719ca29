import { type Cents, formatDay, sum } from "@prokura/core/pure";
import type { Line, Paper } from "@prokura/db";
import { scale } from "../paper";

/** `net` as a line for each of the offer's rates, in their proportion. The first takes what rounding leaves over. */
export function depositLines(offer: Paper, net: Cents): Line[] {
  const { number, issuedOn, language, totals } = offer;
  const rates = totals.rates.filter((one) => one.net > 0);
  const whole = sum(rates.map((one) => one.net));
  const [, ...others] = rates.map((one) => scale(net, [one.net], [whole]));
  const prices = [net - sum(others), ...others];
  const description = {
    de: `Abschlag auf unser Angebot ${number} vom ${formatDay(issuedOn)}`,
    en: `Deposit on our offer ${number} of ${formatDay(issuedOn)}`,
  }[language];
  return rates
    .map(
      ({ rate }, index): Line => ({
        description,
        quantity: 1,
        unit: "flat",
        price: prices[index] ?? 0,
        rate: rate || 19,
      }),
    )
    .filter(({ price }) => price > 0);
}
