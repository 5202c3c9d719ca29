import { defineAction, noInput } from "@prokura/core";
import { bookkeepers } from "../audience";
import { usualPaymentDays } from "../paper";
import { publishedBaseRates } from "../reminders/law/base-rates";
import { compareBaseRates } from "./base-rate";
import { settingsTitle } from "./describer";
import { settingsForm } from "./form";
import { suggestedSettings, takeSuggested } from "./suggested";
import { currentSettings } from "./view";

const unsaid = {
  de: "Vor der ersten Rechnung müssen Sie angeben, ob Sie Kleinunternehmer sind.",
  en: "Before your first invoice, you need to say whether you are a Kleinunternehmer.",
};

export const getSettings = defineAction({
  id: "invoice.get_settings",
  label: { de: "Rechnungseinstellungen ansehen", en: "Look at the invoice settings" },
  summary: {
    de: "Zeigen, was auf allen Rechnungen steht: Bankverbindung, Zahlungsziel, nächste Nummer, Kleinunternehmer, Basiszinssatz",
    en: "Show what all invoices say: bank account, payment terms, next number, Kleinunternehmer, base rate",
  },
  input: noInput,
  writes: false,

  async run(context) {
    const current = await currentSettings(context);
    const rates = Object.entries({ ...publishedBaseRates, ...current.baseRates }).sort();
    const mayWrite = bookkeepers.some((role) => role === context.role);
    return {
      settings: { paymentDays: usualPaymentDays, ...settingsForm.read({}, current) },
      hasLogo: Boolean(current.logoFileId),
      latestBaseRates: Object.fromEntries(rates.slice(-2)),
      suggestedSettings: mayWrite ? await suggestedSettings(context) : undefined,
      url: context.url("/invoices/settings"),
    };
  },

  report: ({ settings, latestBaseRates, suggestedSettings, url }) => ({
    title: settingsTitle,
    url,
    rows: [...settingsForm.compare({}, settings), ...compareBaseRates({}, latestBaseRates)].flatMap(
      ({ label, after }) => (after ? [{ label, value: after }] : []),
    ),
    buttons: takeSuggested(suggestedSettings),
    remarks: settings.smallBusiness === undefined ? [unsaid] : [],
  }),
});
