import type { Context } from "@prokura/core";
import { type TaxSettingsRow, taxSettings, type VatTerms } from "@prokura/db";
import { eq } from "drizzle-orm";

export type TaxSettings = Omit<TaxSettingsRow, "id" | "companyId">;

export const unsetTaxSettings: TaxSettings = {
  vatTerms: {},
  startsOn: null,
  foundedIn: null,
  tradeTaxRate: null,
  fiscalYearStart: 1,
  chart: "skr03",
  datevAdvisor: null,
  datevClient: null,
};

export async function loadTaxSettings({ tx, actor }: Context): Promise<TaxSettings> {
  const [row] = await tx.select().from(taxSettings).where(eq(taxSettings.companyId, actor.companyId));
  return row ?? unsetTaxSettings;
}

export async function saveTaxSettings({ tx, actor }: Context, values: Partial<TaxSettings>): Promise<void> {
  await tx
    .insert(taxSettings)
    .values({ ...values, companyId: actor.companyId })
    .onConflictDoUpdate({ target: taxSettings.companyId, set: values });
}

/** What the company has said for that year or an earlier one. Method and frequency are absent until it has. */
export function statedVatTerms({ vatTerms }: Pick<TaxSettings, "vatTerms">, year: number): Partial<VatTerms> {
  const untilThen = Object.keys(vatTerms).filter((since) => Number(since) <= year);
  const terms: Partial<VatTerms> = Object.assign({}, ...untilThen.sort().map((since) => vatTerms[since]));
  return { ...terms, specialPayment: vatTerms[year]?.specialPayment };
}
