import type { Text } from "@prokura/core";
import type { Registration } from "../registrations/registration";
import { adviserEnclosures, vatReports } from "../registrations/tax";
import { dutyReports } from "./duties";
import { freelancerTaxForElster } from "./elster";
import { businessName, filerOf } from "./facts";
import { freelancerTaxFlow } from "./flow";
import type { FreelancerTax } from "./sections";
import { freelancerSheet } from "./sheet";

function enclosures(answers: FreelancerTax): Text[] {
  const { profit, business } = answers;
  const openingBalance = {
    de: "Die Eröffnungsbilanz, sobald sie vorliegt",
    en: "The opening balance sheet, once you have it",
  };
  const contract = {
    de: "Der Vertrag über die Übernahme oder Umwandlung",
    en: "The contract for the takeover or conversion",
  };
  return [
    ...adviserEnclosures(answers),
    ...(profit.method === "balanceSheet" ? [openingBalance] : []),
    ...(business.origin === "takenOver" || business.origin === "converted" ? [contract] : []),
  ];
}

export const freelancerRegistration: Registration<FreelancerTax> = {
  flow: freelancerTaxFlow,
  title: { de: "Fragebogen zur steuerlichen Erfassung", en: "Tax registration questionnaire" },
  link: {
    id: "freelancer_tax.get_submission_link",
    label: { de: "Fragebogen prüfen und abgeben", en: "Check and submit the questionnaire" },
    summary: {
      de: "Den Link zur Vorschau holen, auf der der Freiberufler-Fragebogen geprüft und abgegeben wird",
      en: "Get the link to the preview page where the freelancer questionnaire is checked and submitted",
    },
  },
  goesTo: "taxOffice",
  name: businessName,
  office: ({ office }) => office.taxOffice,
  sheet: freelancerSheet,
  reports: (answers) => [...vatReports(answers, filerOf(answers)), ...dutyReports(answers)],
  elster: freelancerTaxForElster,
  enclosures,
  nextSteps: [
    {
      de: "Hat das Finanzamt den Fragebogen, schickt es Ihnen die Steuernummer per Post, oft erst nach einigen Wochen. Sie gehört auf Ihre Rechnungen.",
      en: "Once the tax office has the questionnaire, it sends your tax number by post, often after some weeks. It belongs on your invoices.",
    },
    {
      de: "Setzt es Vorauszahlungen fest, bekommen Sie einen Bescheid. Ändert sich Ihr Gewinn, können Sie sie anpassen lassen.",
      en: "If it sets advance payments, you get a notice. When your profit changes, you can have them adjusted.",
    },
    {
      de: "Ein Gewerbe melden Sie außerdem beim Gewerbeamt an. Freiberufler melden sich selbst bei der gesetzlichen Unfallversicherung.",
      en: "A trade is also registered with the trade office. Freelancers notify the statutory accident insurer themselves.",
    },
  ],
};
