import { fold, type Note } from "@prokura/core";
import { taxedAt } from "../derived";
import type { CorporateTax } from "../sections";

const withCompanyOffices = /^(berlin|m(u|ue)nchen|munich|stuttgart)\b/;

export function* officeRules(answers: CorporateTax): Generator<Note> {
  const { management, office } = answers;
  const { city = "" } = taxedAt(answers);
  if (withCompanyOffices.test(fold(city)) && !office.taxOfficeNumber) {
    yield {
      code: "officesForCompanies",
      level: "informs",
      at: "office.taxOffice",
      message: {
        de: `In ${city} sind für Gesellschaften eigene Finanzämter zuständig, nicht das Ihres Stadtteils.`,
        en: `${city} has separate tax offices for companies, so it is not the one for your district.`,
      },
    };
  }
  if (management.country && management.country !== "DE") {
    yield {
      code: "managedFromAbroad",
      level: "warns",
      at: "management.country",
      message: {
        de: "Mit einer Geschäftsleitung im Ausland kann die Gesellschaft auch dort steuerpflichtig sein. In Deutschland ist dann das Finanzamt am Sitz zuständig (§ 20 Abs. 2 AO). Lassen Sie sich dazu beraten.",
        en: "Managed from abroad, the company may be taxable there too. In Germany, the tax office at its seat is then responsible (§ 20 (2) AO). Take advice on this.",
      },
    };
  }
  const issuer = office.taxNumber?.slice(0, 4);
  if (issuer && office.taxOfficeNumber && issuer !== office.taxOfficeNumber) {
    yield {
      code: "taxNumberOfAnotherOffice",
      level: "warns",
      at: "office.taxNumber",
      message: {
        de: `Diese Steuernummer stammt vom Finanzamt ${issuer}, der Fragebogen geht aber an ${office.taxOfficeNumber}. Prüfen Sie, ob es die der Gesellschaft ist und nicht Ihre eigene.`,
        en: `This Steuernummer is from tax office ${issuer}, but the questionnaire goes to ${office.taxOfficeNumber}. Check that it is the company's and not your own.`,
      },
    };
  }
}
