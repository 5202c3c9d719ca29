import { field, section } from "@prokura/core";
import { bankSection } from "../../registrations/tax";
import { updateBank } from "./edits";

const first = bankSection(updateBank);

export const bank = section({
  ...first,
  fields: {
    ...first.fields,
    secondAccount: field.yesNo({
      when: first.fields.iban.when,
      label: { de: "Eigenes Konto für Betriebssteuern", en: "Second account" },
      question: {
        de: "Sollen Betriebssteuern wie die Umsatzsteuer auf ein anderes Konto erstattet werden?",
        en: "Should business taxes such as VAT be refunded to a different account?",
      },
      help: {
        de: "So bleiben private und betriebliche Zahlungen getrennt. Auf das erste Konto geht dann nur die Einkommensteuer.",
        en: "That keeps private and business payments apart. The first account then gets only income tax.",
      },
      forModel: "For business taxes",
    }),
  },
});

export const businessBank = section({
  ...bankSection(updateBank, { de: "Konto für Betriebssteuern", en: "Account for business taxes" }),
  when: { "bank.secondAccount": true },
});
