import { defineFlow } from "@prokura/core";
import { completeName } from "../law/company-name";
import { checks } from "./rules";
import { sections } from "./sections";
import { tells } from "./tells";

export const incorporationFlow = defineFlow({
  id: "incorporation",
  title: { de: "Gründung", en: "Incorporation" },
  sections,
  checks,
  get: {
    id: "incorporation.get",
    label: { de: "Stand der Gründung ansehen", en: "Look at the incorporation" },
    summary: {
      de: "Alle bisherigen Angaben, die offenen Punkte und die Hinweise dazu lesen",
      en: "Read every answer so far, what is missing and the advice that applies",
    },
  },
  start: {
    id: "incorporation.start",
    label: { de: "Gründung beginnen", en: "Start the incorporation" },
    summary: {
      de: "Die Gründung einer UG oder GmbH beginnen oder fortsetzen",
      en: "Begin founding a UG or GmbH, or resume the founding that is under way",
    },
    instructions: "Needed once, while the status is not_started. Updates can follow in the same reply.",
  },
  abandon: {
    id: "incorporation.abandon",
    label: { de: "Diese Gründung verwerfen", en: "Abandon this incorporation" },
    summary: {
      de: "Den Entwurf samt Angaben verwerfen, um aufzuhören oder neu anzufangen",
      en: "Give up the draft and its answers, to stop or to start afresh",
    },
    consequence: {
      de: "Das Formular ist danach leer, und Links für Mitgründer gelten nicht mehr. Sie können es zurücknehmen, solange Sie nicht neu begonnen haben.",
      en: "The form will be empty and links for co-founders will stop working. You can undo this until you start again.",
    },
  },
  playbook: "incorporate-company",
  submitWith: "incorporation.get_submission_link",
  reopenWith: "incorporation.reopen",
  complete: ({ company: { name, legalForm } }) =>
    name && legalForm ? { "company.name": completeName(name, legalForm) } : {},
  tells,
  companyFacts: ({ company: { name, legalForm, street, postcode, city } }) => ({
    name,
    legalForm,
    street,
    postcode,
    city,
  }),
});
