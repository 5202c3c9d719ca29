import { formatEuros, type Note } from "@prokura/core";
import type { CorporateTax } from "../sections";

export function* estimateRules({ prepayments, turnover }: CorporateTax): Generator<Note> {
  const years = [
    ["profitFirstYear", turnover.foundingYear],
    ["profitNextYear", turnover.nextYear],
  ] as const;
  for (const [name, sales] of years) {
    const profit = prepayments[name];
    if (profit === undefined || sales === undefined || profit <= sales) continue;
    yield {
      code: "profitAboveTurnover",
      level: "warns",
      at: `prepayments.${name}`,
      message: {
        de: `Der Gewinn von ${formatEuros(profit)} ist höher als der Umsatz desselben Jahres (${formatEuros(sales)}). Das stimmt nur mit anderen Erträgen, etwa Dividenden oder Zinsen.`,
        en: `The profit of ${formatEuros(profit)} is higher than that year's turnover (${formatEuros(sales)}). That is right only with other income, such as dividends or interest.`,
      },
    };
  }
}
