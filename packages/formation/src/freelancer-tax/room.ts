import { defineRoom } from "@prokura/core";
import { suitsFreelancerTax } from "../registrations/audiences";
import { defineRegistration } from "../registrations/define-registration";
import { findOfficeAction, officesPanel } from "../registrations/offices";
import { startPanel } from "../registrations/start-panel";
import { vatPanel } from "../registrations/tax";
import { checkProfession } from "./check-profession";
import { filerOf } from "./facts";
import { freelancerTaxFlow } from "./flow";
import { freelancerRegistration } from "./registration";
import type { FreelancerTax } from "./sections";

const findTaxOffice = findOfficeAction(
  {
    id: "freelancer_tax.find_tax_office",
    label: { de: "Finanzamt suchen", en: "Find the tax office" },
    summary: {
      de: "Das zuständige Finanzamt und seine Nummer suchen",
      en: "Look up the responsible tax office and its number",
    },
  },
  "taxOffice",
  "office",
);

export const freelancerTax = defineRoom({
  id: "freelancer_tax",
  title: { de: "Steuerliche Erfassung", en: "Tax registration" },
  summary: {
    de: "Als Freiberufler oder Einzelunternehmer beim Finanzamt anmelden",
    en: "Register a freelancer or sole trader with the tax office",
  },
  roles: ["owner", "member"],
  suits: suitsFreelancerTax,
  flow: freelancerTaxFlow,
  actions: [checkProfession, findTaxOffice],
  submissions: [defineRegistration(freelancerRegistration)],
  panels: [
    startPanel("taxOffice", "work"),
    officesPanel<FreelancerTax>("taxOffice", "office", ({ person }) => person),
    vatPanel(filerOf),
  ],
  examples: new URL("./examples.txt", import.meta.url),
  prompt:
    "You help one person fill in the Fragebogen zur steuerlichen Erfassung. It is due a month after their work starts.",
  starters: [
    { de: "Ich möchte mich als Freiberufler anmelden", en: "I want to register as a freelancer" },
    { de: "Bin ich Freiberufler oder Gewerbetreibender?", en: "Am I a freelancer or a trader?" },
  ],
});
