import { field, section } from "@prokura/core";
import { contact } from "./contact";
import { updateBusiness } from "./edits";

export const premises = section({
  title: { de: "Betriebsstätte", en: "Premises" },
  update: updateBusiness,
  fields: {
    ...field.germanAddress({
      label: { de: "Anschrift des Betriebs", en: "Business address" },
      question: { de: "Wo wird das Gewerbe betrieben?", en: "Where is the trade carried on?" },
      help: {
        de: "Ohne eigene Räume ist es Ihre Wohnung. Der Ort bestimmt das Gewerbeamt.",
        en: "With no premises of its own, this is your home. The town decides the trade office.",
      },
      cues: ["betriebsstätte", "geschäftsadresse", "premises"],
    }),
    ...contact,
  },
});

export const headOffice = section({
  title: { de: "Hauptniederlassung", en: "Head office" },
  when: { "business.establishment": ["branch", "dependentOutlet"] },
  update: updateBusiness,
  fields: {
    ...field.address({
      label: { de: "Anschrift der Hauptniederlassung", en: "Head office" },
      question: { de: "Wo ist die Hauptniederlassung?", en: "Where is the head office?" },
      help: {
        de: "Damit ordnet das Amt den Standort Ihrem Unternehmen zu.",
        en: "This lets the office link the location to your business.",
      },
    }),
    ...contact,
  },
});
