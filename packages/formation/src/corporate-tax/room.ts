import { defineRoom } from "@prokura/core";
import { capTablePanel } from "../incorporation/cap-table";
import { suitsCorporateTax } from "../registrations/audiences";
import { defineRegistration } from "../registrations/define-registration";
import { findOfficeAction, officesPanel } from "../registrations/offices";
import { startPanel } from "../registrations/start-panel";
import { vatPanel } from "../registrations/tax";
import { filerOf, taxedAt } from "./derived";
import { entryPanel } from "./entry-panel";
import { corporateTaxFlow } from "./flow";
import { corporateTaxRegistration } from "./registration";
import type { CorporateTax } from "./sections";

const findTaxOffice = findOfficeAction(
  {
    id: "corporate_tax.find_tax_office",
    label: { de: "Finanzamt der Gesellschaft suchen", en: "Find the company's tax office" },
    summary: {
      de: "Das Finanzamt einer GmbH oder UG und seine Nummer suchen",
      en: "Look up the tax office of a GmbH or UG and its number",
    },
    instructions:
      "Search by the place of management. Never call a match the responsible office; the user chooses.",
    collidesWith: {
      "freelancer_tax.find_tax_office": {
        de: "Suchen Sie das Finanzamt einer GmbH oder UG oder Ihr eigenes?",
        en: "Are you looking for the tax office of a GmbH or UG, or for your own?",
      },
    },
  },
  "taxOffice",
  "office",
);

export const corporateTax = defineRoom<CorporateTax>({
  id: "corporate_tax",
  title: { de: "Steuerliche Erfassung", en: "Tax registration" },
  summary: {
    de: "Eine GmbH oder UG beim Finanzamt anmelden, für ihre Steuernummer",
    en: "Register a GmbH or UG with the tax office, for its tax number",
  },
  roles: ["owner", "member"],
  suits: suitsCorporateTax,
  flow: corporateTaxFlow,
  actions: [findTaxOffice],
  submissions: [defineRegistration(corporateTaxRegistration)],
  panels: [
    officesPanel("taxOffice", "office", taxedAt),
    entryPanel,
    startPanel("taxOffice", "founding"),
    capTablePanel,
    vatPanel(filerOf),
  ],
  examples: new URL("./examples.txt", import.meta.url),
  prompt: "You help fill in the Fragebogen zur steuerlichen Erfassung of a GmbH or UG.",
  starters: [
    { de: "Unsere GmbH braucht eine Steuernummer", en: "Our GmbH needs a tax number" },
    { de: "Ich möchte die UG beim Finanzamt anmelden", en: "I want to register the UG with the tax office" },
  ],
});
