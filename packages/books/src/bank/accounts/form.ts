import { bic, iban } from "@prokura/accounts/identifiers";
import { field, plainForm, verbatim } from "@prokura/core";
import { termFields } from "../../terms/fields";
import { accountKindWords } from "./words";

const { bank, card, provider, cash } = accountKindWords;

export const accountForm = plainForm({
  name: field.text({
    label: { de: "Name", en: "Name" },
    help: {
      de: "Zum Beispiel „Geschäftskonto“, „PayPal“ oder „Kasse“.",
      en: "Such as “Business account”, “PayPal” or “Petty cash”.",
    },
    question: { de: "Wie soll das Konto heißen?", en: "What should the account be called?" },
    maxLength: 100,
  }),
  kind: field.choice({
    label: { de: "Art", en: "Kind" },
    options: {
      bank: { label: bank, cues: ["girokonto", "geschäftskonto"] },
      card: { label: card, cues: ["visa", "mastercard"] },
      provider: { label: provider, cues: ["paypal", "stripe"] },
      cash: { label: cash, cues: ["bar", "bargeld", "cash"] },
    },
    default: { value: "bank" },
  }),
  iban: iban({
    label: verbatim("IBAN"),
    help: { de: "Daran erkennt Prokura die Kontoauszüge.", en: "Prokura recognises its statements by it." },
    optional: true,
  }),
  bic: bic({ label: verbatim("BIC"), optional: true }),
  currency: { ...termFields.currency, default: { value: "EUR" } },
});
