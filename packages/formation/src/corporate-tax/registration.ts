import type { Text } from "@prokura/core";
import type { Registration } from "../registrations/registration";
import { adviserEnclosures, vatReports } from "../registrations/tax";
import { filerOf } from "./derived";
import { corporateTaxForElster } from "./elster";
import { corporateTaxFlow } from "./flow";
import type { CorporateTax } from "./sections";
import { sheet } from "./sheet";

function enclosures(answers: CorporateTax): Text[] {
  const { capital, trust, payroll } = answers;
  const needed: [boolean | undefined, Text][] = [
    [true, { de: "Der Gesellschaftsvertrag", en: "The articles" }],
    [
      true,
      {
        de: "Die Eröffnungsbilanz; sie kann nachgereicht werden",
        en: "The opening balance sheet, which can follow later",
      },
    ],
    [capital.inKind, { de: "Der Sachgründungsbericht", en: "The report on the contributions in kind" }],
    [trust.heldInTrust, { de: "Der Treuhandvertrag", en: "The trust agreement" }],
    [
      capital.hasLinks,
      {
        de: "Die Verträge mit den verflochtenen Unternehmen",
        en: "The contracts with the linked businesses",
      },
    ],
    [
      Boolean(payroll.related),
      {
        de: "Verträge mit Gesellschaftern, etwa der Geschäftsführervertrag",
        en: "Contracts with shareholders, such as a director's service contract",
      },
    ],
  ];
  return [...needed.filter(([applies]) => applies).map(([, text]) => text), ...adviserEnclosures(answers)];
}

export const corporateTaxRegistration: Registration<CorporateTax> = {
  flow: corporateTaxFlow,
  title: { de: "Fragebogen zur steuerlichen Erfassung", en: "Tax registration questionnaire" },
  link: {
    id: "corporate_tax.get_submission_link",
    label: { de: "Fragebogen prüfen und abgeben", en: "Check and submit the questionnaire" },
    summary: {
      de: "Den Link zur Vorschau holen, auf der der Fragebogen der GmbH oder UG geprüft und abgegeben wird",
      en: "Get the link to the preview page where the corporate questionnaire is checked and submitted",
    },
  },
  goesTo: "taxOffice",
  name: ({ company }) => company.name,
  office: ({ office }) => office.taxOffice,
  sheet,
  reports: (answers) => vatReports(answers, filerOf(answers)),
  elster: corporateTaxForElster,
  enclosures,
  nextSteps: [
    {
      de: "Das Finanzamt schickt die Steuernummer per Post, oft erst nach einigen Wochen. Der Firmenname muss am Briefkasten stehen.",
      en: "The tax office sends the Steuernummer by post, often only after some weeks. The company's name has to be on the letterbox.",
    },
    {
      de: "Eine Rechnung braucht die Steuernummer oder die USt-IdNr. Rufen Sie das Finanzamt an, wenn es eilt.",
      en: "An invoice needs the Steuernummer or the VAT ID. Ring the tax office if it is urgent.",
    },
    {
      de: "Das Gewerbe melden Sie gesondert bei der Gemeinde an, sobald die Tätigkeit beginnt.",
      en: "The trade is registered separately with the municipality, as soon as business starts.",
    },
  ],
};
