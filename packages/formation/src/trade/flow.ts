import { defineFlow } from "@prokura/core";
import { completeName } from "../law/company-name";
import { loadKnown } from "../registrations/known";
import { companyFacts, startFrom, tells } from "./known";
import { checks } from "./rules";
import { sections } from "./sections";

const id = "trade";

export const tradeFlow = defineFlow({
  id,
  title: { de: "Gewerbeanmeldung", en: "Trade registration" },
  sections,
  checks,
  get: {
    id: "trade.get_registration",
    label: { de: "Stand der Gewerbeanmeldung ansehen", en: "Look at the trade registration" },
    summary: {
      de: "Den Stand der Gewerbeanmeldung mit allen Angaben und offenen Punkten anzeigen",
      en: "Show the state of the trade registration, with its answers and what is missing",
    },
  },
  start: {
    id: "trade.create_registration",
    label: { de: "Gewerbeanmeldung beginnen", en: "Start the trade registration" },
    summary: {
      de: "Eine Gewerbeanmeldung beginnen oder fortsetzen",
      en: "Start or resume a trade registration (Gewerbeanmeldung)",
    },
    collidesWith: {
      "incorporation.start": {
        de: "Möchten Sie eine UG oder GmbH gründen oder ein Gewerbe anmelden?",
        en: "Do you want to found a UG or GmbH, or register a trade?",
      },
    },
  },
  abandon: {
    id: "trade.abandon",
    label: { de: "Diese Gewerbeanmeldung verwerfen", en: "Abandon this trade registration" },
    summary: {
      de: "Den Entwurf der Gewerbeanmeldung verwerfen, um aufzuhören oder neu anzufangen",
      en: "Give up the draft of the trade registration, to stop or to start afresh",
    },
    consequence: {
      de: "Die Angaben in diesem Formular sind danach weg. Ein schon angemeldetes Gewerbe wird dadurch nicht abgemeldet. Sie können es zurücknehmen, solange Sie nicht neu begonnen haben.",
      en: "The answers in this form will be gone. It does not deregister a trade that is already registered. You can undo this until you start again.",
    },
  },
  choices: {
    id: "trade.get_choices",
    label: { de: "Auswahl der Gewerbeanmeldung erklären", en: "Explain the trade registration's options" },
    summary: {
      de: "Die Auswahlmöglichkeiten der Gewerbeanmeldung mit Erklärung auflisten",
      en: "List and explain the options for a field of the trade registration",
    },
  },
  playbook: "trade-registration",
  submitWith: "trade.get_submission_link",
  complete: ({ basics: { name, legalForm } }) =>
    name && legalForm && legalForm !== "soleTrader" ? { "basics.name": completeName(name, legalForm) } : {},
  prefill: async (context) => startFrom(await loadKnown(context, id)),
  tells,
  companyFacts,
});
