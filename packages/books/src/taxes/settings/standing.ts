import type { Context } from "@prokura/core";
import type { Company } from "@prokura/db";
import { loadSeller } from "../../settings/load";
import { loadVatCalendar, type VatCalendar } from "./calendar";
import { type TaxValues, taxSettingsForm } from "./fields";
import { loadTaxSettings, statedVatTerms } from "./load";

/** The settings as they stand for one year, from the three tables that hold them. */
export interface TaxStanding {
  year: number;
  company: Company;
  calendar: VatCalendar;
  /** Only what was stated. */
  values: TaxValues;
}

export async function loadStanding(context: Context, year: number): Promise<TaxStanding> {
  const { company, settings } = await loadSeller(context);
  const stored = await loadTaxSettings(context);
  const values = taxSettingsForm.read(
    {},
    { ...company, ...stored, ...statedVatTerms(stored, year), smallBusiness: settings.smallBusiness },
  );
  return { year, company, calendar: await loadVatCalendar(context), values };
}
