import { yearOf } from "@prokura/accounts/law";
import { type Button, type Context, eachLocale, toldByOthers } from "@prokura/core";
import { type TaxField, type TaxValues, taxSettingsForm } from "./fields";
import type { TaxStanding } from "./standing";

interface Told {
  smallBusiness?: boolean;
  taxTerms?: TaxValues;
}

/** What the tax questionnaire said and is still unsaid here. It is only offered: the tax office may have decided otherwise. */
export async function suggestedTaxSettings(context: Context, { values }: TaxStanding): Promise<TaxValues> {
  const told: Told[] = await toldByOthers(context, "taxes");
  const isOpen = (name: TaxField, value: unknown): boolean =>
    name === "fiscalYearStart" ? values[name] === 1 && value !== 1 : values[name] === undefined;
  return Object.fromEntries(
    told
      .flatMap(({ smallBusiness, taxTerms }) => Object.entries({ smallBusiness, ...taxTerms }))
      .filter(([name, value]) => value !== undefined && isOpen(name as TaxField, value)),
  );
}

/** The questionnaire speaks for the business from its start. */
export function takeSuggestedTaxSettings(suggested: TaxValues, { calendar, year }: TaxStanding): Button[] {
  const lines = taxSettingsForm.compare({}, suggested);
  if (lines.length === 0) return [];
  const input = { ...suggested, fromYear: Math.min(year, yearOf(calendar.startsOn)) };
  return [
    {
      label: { de: "Angaben aus dem Fragebogen übernehmen", en: "Use the questionnaire's answers" },
      detail: eachLocale((locale) =>
        lines.map(({ label, after }) => `${label[locale]}: ${after?.[locale]}`).join(" · "),
      ),
      command: { action: "tax.update_settings", input },
    },
  ];
}
