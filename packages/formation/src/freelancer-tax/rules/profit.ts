import { bookkeepingLaw, limitsExceeded } from "@prokura/accounts/law";
import { formatEuros, type Note, type Text } from "@prokura/core";
import { deviatingYearFrom } from "../facts";
import type { FreelancerTax } from "../sections";

const [turnoverLimit, profitLimit, allowance] = [
  bookkeepingLaw.turnover,
  bookkeepingLaw.profit,
  bookkeepingLaw.tradeTaxAllowance,
].map((cents) => formatEuros(cents));

const bookkeeping = {
  none: {
    de: "In einem freien Beruf genügt die Einnahmenüberschussrechnung, bei jedem Umsatz und Gewinn.",
    en: "In a liberal profession the cash basis (EÜR) is enough, at any turnover and profit.",
  },
  below: {
    de: `Bis ${turnoverLimit} Umsatz und ${profitLimit} Gewinn im Jahr genügt für ein Gewerbe die Einnahmenüberschussrechnung (§ 141 AO).`,
    en: `Up to ${turnoverLimit} of turnover and ${profitLimit} of profit a year, the cash basis (EÜR) is enough for a trade (§ 141 AO).`,
  },
  onNotice: {
    de: `Sie erwarten mehr als ${turnoverLimit} Umsatz oder ${profitLimit} Gewinn im Jahr. Dann verlangt das Finanzamt eine Bilanz, ab dem Wirtschaftsjahr nach seiner Mitteilung (§ 141 AO). Wer Kaufmann ist, braucht sie von Anfang an.`,
    en: `You expect more than ${turnoverLimit} of turnover or ${profitLimit} of profit a year. The tax office will then require a balance sheet, from the financial year after it tells you so (§ 141 AO). A merchant needs one from the start.`,
  },
  asMerchant: {
    de: `Kaufleute im Handelsregister müssen Bücher führen, wenn sie ${turnoverLimit} Umsatz oder ${profitLimit} Gewinn überschreiten (§§ 238, 241a HGB). Das erwarten Sie; rechnen Sie also mit einer Bilanz.`,
    en: `Merchants in the commercial register must keep books once they exceed ${turnoverLimit} of turnover or ${profitLimit} of profit (§§ 238, 241a HGB). You expect to, so count on a balance sheet.`,
  },
} satisfies Record<string, Text>;

function bookkeepingDuty({ work, income, turnover, register }: FreelancerTax): keyof typeof bookkeeping {
  if (work.legalForm === "freelancer") return "none";
  const exceeded = limitsExceeded({
    turnover: [turnover.foundingYear, turnover.nextYear],
    profit: [income.profitFoundingYear, income.profitNextYear],
  });
  if (exceeded.length === 0) return "below";
  return register.status ? "asMerchant" : "onNotice";
}

/** Told once a profit is estimated, and so before the method is chosen. */
export function* bookkeepingRules(answers: FreelancerTax): Generator<Note> {
  const { work, income, profit } = answers;
  if (!work.legalForm || income.profitFoundingYear === undefined) return;
  const duty = bookkeepingDuty(answers);
  const fallsShort = profit.method === "cashBasis" && (duty === "onNotice" || duty === "asMerchant");
  const level = fallsShort ? "warns" : "informs";
  yield { code: `bookkeeping.${duty}`, level, at: "profit.method", message: bookkeeping[duty] };

  const highest = Math.max(income.profitFoundingYear, income.profitNextYear ?? 0);
  if (work.legalForm === "soleTrader" && highest > bookkeepingLaw.tradeTaxAllowance) {
    yield {
      code: "tradeTax",
      level: "informs",
      at: "income.profitNextYear",
      message: {
        de: `Auf den Gewinn über ${allowance} erhebt die Gemeinde Gewerbesteuer (§ 11 GewStG). Sie wird weitgehend auf Ihre Einkommensteuer angerechnet.`,
        en: `The municipality charges trade tax on profit above ${allowance} (§ 11 GewStG). Most of it is credited against your income tax.`,
      },
    };
  }
}

export function* estimateRules({ income, turnover }: FreelancerTax): Generator<Note> {
  const years = [
    ["profitFoundingYear", "foundingYear"],
    ["profitNextYear", "nextYear"],
  ] as const;
  for (const [name, year] of years) {
    const [profit, receipts] = [income[name], turnover[year]];
    if (profit === undefined || receipts === undefined || profit <= receipts) continue;
    yield {
      code: "profitAboveTurnover",
      level: "warns",
      at: `income.${name}`,
      fixes: [`turnover.${year}`],
      message: {
        de: `Der Gewinn von ${formatEuros(profit)} ist höher als der Umsatz von ${formatEuros(receipts)} im selben Jahr. Gewinn ist, was vom Umsatz nach den Ausgaben bleibt.`,
        en: `The profit of ${formatEuros(profit)} is higher than the turnover of ${formatEuros(receipts)} in the same year. Profit is what remains of turnover after expenses.`,
      },
    };
  }
}

export function* methodRules(answers: FreelancerTax): Generator<Note> {
  const { work, register, profit, otherIncome } = answers;
  // Farms have a financial year and a method of their own (§ 4a (1) no. 1, § 13a EStG).
  if (otherIncome.some(({ kind, whose }) => kind === "farming" && whose === "self")) return;
  if (profit.method === "averageRates") {
    yield {
      code: "averageRatesWithoutFarm",
      level: "warns",
      at: "profit.method",
      fixes: ["income.hasOtherIncome"],
      message: {
        de: "Durchschnittssätze gibt es nur in der Land- und Forstwirtschaft. Deren Gewinn tragen Sie bei den weiteren Einkünften ein; dort steht bisher keiner.",
        en: "Average rates are for farming and forestry only. That profit goes under other income, where there is none so far.",
      },
    };
  }
  const mayDeviate = work.legalForm !== "freelancer" && register.status !== undefined;
  if (!deviatingYearFrom(answers) || (mayDeviate && register.status === "entered")) return;
  yield {
    code: mayDeviate ? "fiscalYearNeedsEntry" : "fiscalYearMustBeCalendar",
    level: mayDeviate ? "warns" : "blocks",
    at: "profit.fiscalYearFrom",
    fixes: ["business.cases"],
    message: {
      de: "Vom Kalenderjahr abweichen dürfen nur Gewerbetreibende, die im Handelsregister eingetragen sind (§ 4a Abs. 1 EStG). Lassen Sie das Feld sonst leer.",
      en: "Only traders who are entered in the commercial register may depart from the calendar year (§ 4a (1) EStG). Otherwise leave this empty.",
    },
  };
}
