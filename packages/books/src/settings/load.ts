import { type Context, refuseAsNotFound } from "@prokura/core";
import { type BillingSettings, billingSettings, type Company, companies } from "@prokura/db";
import { eq } from "drizzle-orm";

/** Empty until the company first saves one. */
export type Settings = Partial<BillingSettings>;

/** All that a paper says of its seller. */
export async function loadSeller({ tx, actor }: Context): Promise<{ company: Company; settings: Settings }> {
  const [{ company, settings } = refuseAsNotFound()] = await tx
    .select({ company: companies, settings: billingSettings })
    .from(companies)
    .leftJoin(billingSettings, eq(billingSettings.companyId, companies.id))
    .where(eq(companies.id, actor.companyId));
  return { company, settings: settings ?? {} };
}

export async function loadSettings(context: Context): Promise<Settings> {
  return (await loadSeller(context)).settings;
}

export async function saveSettings(
  { tx, actor }: Context,
  values: Omit<Settings, "id" | "companyId">,
): Promise<void> {
  await tx
    .insert(billingSettings)
    .values({ ...values, companyId: actor.companyId })
    .onConflictDoUpdate({ target: billingSettings.companyId, set: values });
}
