import type { Wording } from "@prokura/core";

export const updateActivity: Wording = {
  id: "freelancer_tax.update_activity",
  label: { de: "Angaben zur Tätigkeit ändern", en: "Update the activity" },
  summary: {
    de: "Tätigkeit, Beginn, Bezeichnung und Anschrift des Unternehmens im Freiberufler-Fragebogen eintragen",
    en: "Set the activity, start date, business name and address in the freelancer questionnaire",
  },
};

export const updatePerson: Wording = {
  id: "freelancer_tax.update_person",
  label: { de: "Persönliche Angaben ändern", en: "Update your personal details" },
  summary: {
    de: "Persönliche Angaben im Freiberufler-Fragebogen eintragen: Name, Geburt, Anschrift, Steuer-ID, Religion, Familienstand, Berater",
    en: "Set personal details in the freelancer questionnaire: name, birth, address, tax ID, religion, marital status, adviser",
  },
};

export const updateSpouse: Wording = {
  id: "freelancer_tax.update_spouse",
  label: { de: "Angaben zum Ehepartner ändern", en: "Update your spouse's details" },
  summary: {
    de: "Angaben zum Ehe- oder Lebenspartner im Freiberufler-Fragebogen eintragen",
    en: "Set the details of the spouse or civil partner in the freelancer questionnaire",
  },
};

export const updateIncome: Wording = {
  id: "freelancer_tax.update_income",
  label: { de: "Erwartete Einkünfte ändern", en: "Update the expected income" },
  summary: {
    de: "Erwartete Einkünfte, Gewinnermittlung und Mitarbeiter im Freiberufler-Fragebogen eintragen",
    en: "Set expected income, profit method and staff in the freelancer questionnaire",
  },
};

export const updateVat: Wording = {
  id: "freelancer_tax.update_vat",
  label: { de: "Angaben zur Umsatzsteuer ändern", en: "Update the VAT details" },
  summary: {
    de: "Umsatzschätzung, Kleinunternehmerregelung, Soll oder Ist und USt-IdNr im Freiberufler-Fragebogen eintragen",
    en: "Set turnover, small-business rule, VAT method and VAT ID request in the freelancer questionnaire",
  },
};

export const updateBank: Wording = {
  id: "freelancer_tax.update_bank",
  label: { de: "Bankverbindung ändern", en: "Update the bank account" },
  summary: {
    de: "Die Bankverbindung für Steuern im Freiberufler-Fragebogen eintragen",
    en: "Set the bank account for taxes in the freelancer questionnaire",
  },
};
