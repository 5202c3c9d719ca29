import { type ChangeLine, type Context, dayOf, defineAction, plainForm, refuse } from "@prokura/core";
import { bookkeepers } from "../audience";
import { queueCategorising } from "../bank/categorising/queue";
import { recount, restoreAndRecount } from "../recount";
import { readSettings } from "../sentences/settings";
import { baseRateFields, baseRateForm, withBaseRate } from "./base-rate";
import { compareSettings, settingsTitle } from "./describer";
import { settingFields, settingsForm } from "./form";
import { type Settings, saveSettings } from "./load";
import { checkNextNumber } from "./next-number";
import { currentSettings, viewSettings } from "./view";

interface Plan {
  /** Only what differs, so that two people's changes to different settings do not collide. */
  changes: Settings;
  rows: ChangeLine[];
  /** What follows from them. */
  notes: ChangeLine[];
}

async function planUpdate(context: Context, given: Record<string, unknown>): Promise<Plan> {
  const before = await currentSettings(context);
  const values: Settings = settingsForm.read(given, before);
  // Another account has another bank, unless its BIC comes with it.
  if (before.iban && values.iban !== before.iban && given.bic === undefined) values.bic = undefined;
  const changed = (Object.keys(settingFields) as (keyof typeof settingFields)[]).filter(
    (name) => (values[name] ?? null) !== (before[name] ?? null),
  );
  const changes: Settings = Object.fromEntries(changed.map((name) => [name, values[name] ?? null]));
  const [number, enteredOn] = [changes.nextNumber, dayOf(new Date())];
  if (number !== undefined) changes.nextNumberOn = number && enteredOn;
  const notes = number ? await checkNextNumber(context, { number, enteredOn }) : [];
  changes.baseRates = withBaseRate(before.baseRates ?? {}, given);
  return { changes, rows: compareSettings(before, { ...before, ...changes }), notes };
}

export const updateSettings = defineAction({
  id: "invoice.update_settings",
  label: { de: "Rechnungseinstellungen ändern", en: "Change the invoice settings" },
  summary: {
    de: "Für alle Rechnungen Bankverbindung, Zahlungsziel, Nummernkreis, Fußzeile, Kleinunternehmer oder Basiszinssatz festlegen",
    en: "Set the bank account, payment terms, number series, footer, Kleinunternehmer or base rate for all invoices",
  },
  instructions:
    "Send only what changes. Name, address and tax numbers are company.update. A logo is uploaded on the settings page.",
  roles: bookkeepers,
  input: plainForm({ ...settingFields, ...baseRateFields }).input,
  fromSentence: readSettings,
  form: async (context) => (await viewSettings(context)).map((one) => ({ ...one, optional: true })),
  writes: true,
  risk: "medium",
  confirmation: "confirm",
  revert: restoreAndRecount,

  async preview(context, given) {
    const { changes, rows, notes } = await planUpdate(context, given);
    if (rows.length === 0) {
      refuse("nothingToChange", {
        de: "Das steht schon so in den Einstellungen.",
        en: "The settings already say this.",
      });
    }
    const fields = [
      ...settingsForm.view({ ...(await currentSettings(context)), ...changes }),
      ...baseRateForm.view(baseRateForm.read(given)),
    ];
    return {
      title: { de: "Rechnungseinstellungen speichern", en: "Save the invoice settings" },
      rows: [...rows, ...notes],
      consequence: {
        de: "Das gilt für Entwürfe und künftige Rechnungen. Ausgestellte bleiben, wie sie sind, und das Finanzamt erfährt nichts davon.",
        en: "This applies to drafts and future invoices. Issued ones stay as they are, and the tax office is not told.",
      },
      fields: fields.filter(({ path }) => given[path] !== undefined),
    };
  },

  async run(context, given) {
    const { changes, rows, notes } = await planUpdate(context, given);
    if (rows.length > 0) await saveSettings(context, changes);
    if ("smallBusiness" in changes) await recount(context);
    if ("smallBusiness" in changes || "representatives" in changes)
      await queueCategorising(context, { again: "all" });
    return { changed: [...rows, ...notes], url: context.url("/invoices/settings") };
  },
  report: ({ changed, url }) => ({
    title: settingsTitle,
    url,
    rows: changed.map(({ label, after = { de: "Entfernt", en: "Removed" } }) => ({ label, value: after })),
  }),
});
