import { defineFlow } from "@prokura/core";
import { completeName } from "../law/company-name";
import { companyFacts, prefill, tells } from "./carry";
import { checks } from "./rules";
import { sections } from "./sections";

export const corporateTaxFlow = defineFlow({
  id: "corporate_tax",
  title: { de: "Steuerliche Erfassung", en: "Tax registration" },
  sections,
  checks,
  get: {
    id: "corporate_tax.get_registration",
    label: { de: "Fragebogen ansehen", en: "Look at the questionnaire" },
    summary: {
      de: "Den Stand des Fragebogens zur steuerlichen Erfassung der GmbH oder UG anzeigen",
      en: "Show the state of the GmbH's or UG's tax registration questionnaire",
    },
  },
  choices: {
    id: "corporate_tax.get_choices",
    label: { de: "Auswahl erklären", en: "Explain the options" },
    summary: {
      de: "Die Auswahlmöglichkeiten im Fragebogen der GmbH oder UG mit Erklärung auflisten",
      en: "List and explain the options for a field of the corporate tax questionnaire",
    },
  },
  start: {
    id: "corporate_tax.create_registration",
    label: { de: "Steuerliche Erfassung beginnen", en: "Start the tax registration" },
    summary: {
      de: "Die steuerliche Erfassung einer GmbH oder UG beim Finanzamt beginnen",
      en: "Start the tax registration of a GmbH or UG with the tax office",
    },
  },
  abandon: {
    id: "corporate_tax.abandon",
    label: { de: "Diesen Fragebogen verwerfen", en: "Abandon this questionnaire" },
    summary: {
      de: "Den Entwurf des Fragebogens der GmbH oder UG verwerfen, um aufzuhören oder neu anzufangen",
      en: "Give up the draft of the corporate tax questionnaire, to stop or to start afresh",
    },
    consequence: {
      de: "Was Sie hier eingetragen haben, ist danach weg. Angaben aus der Gründung bleiben, ebenso die Pflicht, den Fragebogen abzugeben. Sie können es zurücknehmen, solange Sie nicht neu begonnen haben.",
      en: "What you entered here will be gone. Facts from the founding stay, and so does the duty to hand in the questionnaire. You can undo this until you start again.",
    },
  },
  playbook: "corporate-tax-registration",
  submitWith: "corporate_tax.get_submission_link",
  complete: ({ company: { name, legalForm } }) =>
    name && legalForm ? { "company.name": completeName(name, legalForm) } : {},
  prefill,
  tells,
  companyFacts,
});
