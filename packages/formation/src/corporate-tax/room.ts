import { defineRoom } from "@prokura/core";
import { capTablePanel } from "../incorporation/cap-table";
import { suitsCorporateTax } from "../registrations/audiences";
import { defineRegistration } from "../registrations/define-registration";
import { officesPanel } from "../registrations/offices";
import { vatPanel } from "../registrations/tax";
import { filerOf, taxedAt } from "./derived";
import { entryPanel } from "./entry-panel";
import { corporateTaxFlow } from "./flow";
import { corporateTaxRegistration } from "./registration";
import type { CorporateTax } from "./sections";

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
  actions: [],
  submissions: [defineRegistration(corporateTaxRegistration)],
  panels: [officesPanel("taxOffice", "office", taxedAt), entryPanel, capTablePanel, vatPanel(filerOf)],
  examples: new URL("./examples.txt", import.meta.url),
  prompt:
    "You help fill in the Fragebogen zur steuerlichen Erfassung of a GmbH or UG. Explain; give no tax advice.",
  starters: [
    { de: "Unsere GmbH braucht eine Steuernummer", en: "Our GmbH needs a tax number" },
    { de: "Ich möchte die UG beim Finanzamt anmelden", en: "I want to register the UG with the tax office" },
  ],
});
