import { vatLaw, vatLimitsIn } from "@prokura/accounts/law";
import { formatEuros, type Text } from "@prokura/core";
import { foundersFileMonthly, termsIn } from "./calendar";
import type { TaxField } from "./fields";
import { specialPaymentInWords, type YearOfVat } from "./special-payment";
import type { TaxStanding } from "./standing";

export const foundersRule: Text = {
  de: `Gründer melden im ersten und zweiten Jahr monatlich (§ 18 Abs. 2 UStG). Die Regel war bis ${vatLaw.foundersMonthlySuspendedUntil} ausgesetzt; ob das verlängert wurde, ist nicht geprüft. Es gilt, was Ihr Finanzamt schreibt.`,
  en: `Founders file monthly in their first and second year (§ 18(2) UStG). The rule was suspended until ${vatLaw.foundersMonthlySuspendedUntil}; whether that was extended is unverified. What your tax office writes is what counts.`,
};

function aboutFrequency({ calendar, year, values }: TaxStanding, lastYear?: YearOfVat): Text | undefined {
  const limit = vatLimitsIn(year)?.monthlyAbove;
  if (limit && lastYear && lastYear.tax > limit && termsIn(calendar, year).frequency !== "monthly") {
    const [tax, above] = [lastYear.tax, limit].map((cents) => formatEuros(cents));
    return {
      de: `Ihre Umsatzsteuer für ${year - 1} beträgt ${tax}. Über ${above} ist im Jahr darauf monatlich zu melden (§ 18 Abs. 2 UStG).`,
      en: `Your VAT for ${year - 1} comes to ${tax}. Above ${above}, the following year's returns are monthly (§ 18(2) UStG).`,
    };
  }
  return foundersFileMonthly(calendar, year) && !calendar.isSmallBusiness && values.frequency !== "monthly"
    ? foundersRule
    : undefined;
}

/** What the law and the books say about a setting. */
export function remarksOn(standing: TaxStanding, lastYear?: YearOfVat): Partial<Record<TaxField, Text>> {
  const { hasExtension, frequency } = termsIn(standing.calendar, standing.year);
  const owesSpecial = hasExtension && frequency === "monthly" && standing.values.specialPayment === undefined;
  return {
    frequency: aboutFrequency(standing, lastYear),
    specialPayment: owesSpecial ? specialPaymentInWords(standing.year, lastYear) : undefined,
  };
}
