import { defineFlow } from "@prokura/core";
import { toldForInvoices, toldForTaxes } from "../registrations/tax";
import { companyFacts, prefill, tells } from "./known";
import { checks } from "./rules";
import { sections } from "./sections";

const id = "freelancer_tax";

export const freelancerTaxFlow = defineFlow({
  id,
  title: { de: "Steuerliche Erfassung als Einzelperson", en: "Tax registration as self-employed" },
  sections,
  checks,
  get: {
    id: "freelancer_tax.get_registration",
    label: { de: "Stand des Fragebogens ansehen", en: "Look at the questionnaire" },
    summary: {
      de: "Den Stand des Fragebogens zur steuerlichen Erfassung für Freiberufler und Einzelunternehmer anzeigen",
      en: "Show the state of the freelancer's or sole trader's tax registration questionnaire",
    },
  },
  start: {
    id: "freelancer_tax.create_registration",
    label: { de: "Als selbständig beim Finanzamt anmelden", en: "Register as self-employed for tax" },
    summary: {
      de: "Die steuerliche Erfassung als Freiberufler oder Einzelunternehmer beim Finanzamt beginnen",
      en: "Start the tax registration as a freelancer or sole trader",
    },
  },
  abandon: {
    id: "freelancer_tax.abandon",
    label: { de: "Diesen Fragebogen verwerfen", en: "Abandon this questionnaire" },
    summary: {
      de: "Den Fragebogen für Freiberufler und Einzelunternehmer samt Angaben verwerfen",
      en: "Give up the freelancer's or sole trader's tax questionnaire and its answers",
    },
    consequence: {
      de: "Das Formular ist danach leer. Haben Sie die Tätigkeit schon begonnen, läuft die Frist beim Finanzamt weiter. Sie können es zurücknehmen, solange Sie nicht neu begonnen haben.",
      en: "The form will be empty. If the work has begun, the tax office's deadline still runs. You can undo this until you start again.",
    },
  },
  choices: {
    id: "freelancer_tax.get_choices",
    label: { de: "Auswahl erklären", en: "Explain the options" },
    summary: {
      de: "Die Auswahlmöglichkeiten im Fragebogen für Freiberufler und Einzelunternehmer mit Erklärung auflisten",
      en: "List and explain the options for a field of the freelancer tax questionnaire",
    },
  },
  playbook: "freelancer-tax-registration",
  submitWith: "freelancer_tax.get_submission_link",
  prefill: (context) => prefill(context, id),
  tells: (answers) => ({
    ...tells(answers),
    ...toldForInvoices(answers, answers.bank.secondAccount ? answers.businessBank : answers.bank),
    ...toldForTaxes(answers, answers.profit.fiscalYearFrom),
  }),
  companyFacts,
});
