import { yearOf } from "@prokura/accounts/law";
import { formatDay, formatEuros, type Text } from "@prokura/core";
import { inForce, profitTaxLaw } from "./law";
import type { Occasion, YearEstimate } from "./year";

function* aboutPerson({ taxpayer: { otherIncome, isJoint } }: Occasion, year: number): Generator<Text> {
  const other = formatEuros(otherIncome);
  yield isJoint
    ? { de: "Sie werden zusammen veranlagt (Splitting).", en: "You are assessed jointly (splitting)." }
    : { de: "Sie werden allein veranlagt.", en: "You are assessed alone." };
  yield otherIncome === 0
    ? {
        de: "Sie haben keine weiteren Einkünfte und ziehen nichts ab, auch keine Krankenversicherung.",
        en: "You have no other income and deduct nothing, not even health insurance.",
      }
    : {
        de: `Weitere Einkünfte nach Abzügen: ${other} im Jahr. Gezeigt ist nur, was der Gewinn zusätzlich kostet.`,
        en: `Other income after deductions: ${other} a year. Only what the profit adds to your tax is shown.`,
      };
  const { since } = inForce(profitTaxLaw.tariffs, year);
  yield {
    de: `Es gilt der Tarif ab ${since} (§ 32a EStG), ohne Kirchensteuer und Kinderfreibeträge.`,
    en: `The tariff from ${since} applies (§ 32a EStG), without church tax or allowances for children.`,
  };
  yield {
    de: "Der Gewinn des laufenden Jahres ist ohne Umsatzsteuer gerechnet, weil sie eigens zurückgelegt wird.",
    en: "The running year's profit leaves VAT out, since that is set aside by itself.",
  };
}

export function* assumptionsOf(
  occasion: Occasion,
  running: YearEstimate,
  isRateAssumed: boolean,
): Generator<Text> {
  const { kind, tradeTaxRate } = occasion.taxpayer;
  const amount = formatEuros(Math.abs(running.expectedProfit));
  const expected =
    running.expectedProfit < 0
      ? { de: `${amount} Verlust`, en: `a loss of ${amount}` }
      : { de: `${amount} Gewinn`, en: `a profit of ${amount}` };
  yield occasion.expectedProfit === undefined
    ? {
        de: `Das Jahr geht weiter wie bisher und endet mit ${expected.de}. Ein angefangener Monat zählt voll.`,
        en: `The year goes on as it has, and ends with ${expected.en}. A month that has begun counts in full.`,
      }
    : {
        de: `Das Jahr endet mit ${expected.de}, wie Sie erwarten.`,
        en: `The year ends with ${expected.en}, as you expect.`,
      };
  if (kind !== "freelancer") {
    yield {
      de: `Der Hebesatz beträgt ${tradeTaxRate} %.${isRateAssumed ? " Das ist nur ein üblicher Wert: Tragen Sie den Ihrer Gemeinde ein." : ""}`,
      en: `The trade tax rate is ${tradeTaxRate}%.${isRateAssumed ? " That is only a usual value: enter your municipality's." : ""}`,
    };
  }
  if (kind === "company")
    yield {
      de: "Die Steuer auf Ausschüttungen ist nicht enthalten.",
      en: "Tax on distributions is not included.",
    };
  else yield* aboutPerson(occasion, yearOf(running.period.to));
  yield {
    de: "Der gebuchte Gewinn gilt als der steuerliche, wobei Bewirtungen zu 70 % und Geschenke über 50 € gar nicht zählen. Andere Hinzurechnungen und Verluste anderer Jahre fehlen.",
    en: "The booked profit is taken as the taxable one, with business meals at 70% and no gifts over 50 €. Other add-backs and other years' losses are left out.",
  };
  yield {
    de: "Jede gebuchte Steuerzahlung gilt als Zahlung für die gezeigte Zeit. Frühere Jahre gelten als erledigt.",
    en: "Every tax payment booked is taken to be for the time shown. Earlier years are taken as settled.",
  };
  yield {
    de: `Rechtsstand ${formatDay(profitTaxLaw.asOf)}. Das ist eine Schätzung und keine Steuerberatung.`,
    en: `The law is as of ${formatDay(profitTaxLaw.asOf)}. This is an estimate and not tax advice.`,
  };
}
