import type { Wording } from "@prokura/core";

export const updateCompany: Wording = {
  id: "corporate_tax.update_company",
  label: { de: "Angaben zur Gesellschaft ändern", en: "Update the company" },
  summary: {
    de: "Firma, Sitz, Anschrift, Ort der Geschäftsleitung, Kontakt, Tätigkeit und Finanzamt im Fragebogen der GmbH oder UG eintragen",
    en: "Set name, seat, address, place of management, contact, activity and tax office in the corporate questionnaire",
  },
};

export const updateDetails: Wording = {
  id: "corporate_tax.update_details",
  label: { de: "Gründungsdaten ändern", en: "Update the founding details" },
  summary: {
    de: "Gründungsdaten im Fragebogen der GmbH oder UG eintragen: Urkunde, Handelsregister, Beginn, Wirtschaftsjahr, Kapital",
    en: "Set the founding details in the corporate questionnaire: deed, register entry, start date, fiscal year, capital",
  },
};

export const updatePeople: Wording = {
  id: "corporate_tax.update_people",
  label: { de: "Beteiligte ändern", en: "Update the people" },
  summary: {
    de: "Geschäftsführer, Anteilseigner, Steuerberater und Empfangsbevollmächtigte im Fragebogen der GmbH oder UG eintragen",
    en: "Set directors, shareholders, tax adviser and postal recipient in the corporate questionnaire",
  },
  instructions: "An item left out of a list is removed.",
};

export const updateFinancials: Wording = {
  id: "corporate_tax.update_financials",
  label: { de: "Gewinn und Löhne ändern", en: "Update profit and payroll" },
  summary: {
    de: "Gewinnschätzung für die Vorauszahlungen sowie Mitarbeiter und Lohnsteuer im Fragebogen der GmbH oder UG eintragen",
    en: "Set the profit estimates for prepayments, staff and wage tax in the corporate questionnaire",
  },
};

export const updateVatAndBank: Wording = {
  id: "corporate_tax.update_vat_and_bank",
  label: { de: "Umsatzsteuer und Bank ändern", en: "Update VAT and bank" },
  summary: {
    de: "Umsatzschätzung, Umsatzsteuer-Wahlrechte, USt-IdNr und Bankverbindung im Fragebogen der GmbH oder UG eintragen",
    en: "Set turnover, VAT choices, VAT ID request and bank account in the corporate questionnaire",
  },
};
