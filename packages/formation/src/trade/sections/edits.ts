import type { Wording } from "@prokura/core";

export const updateBasics: Wording = {
  id: "trade.update_basics",
  label: { de: "Grunddaten der Gewerbeanmeldung ändern", en: "Update the basics of the trade registration" },
  summary: {
    de: "Grunddaten der Gewerbeanmeldung eintragen: Rechtsform, Name, Registereintrag, Grund, Beginn und Gewerbeamt",
    en: "Set the basics of the trade registration: legal form, name, register entry, reason, start date and office",
  },
};

export const updateBusiness: Wording = {
  id: "trade.update_business",
  label: { de: "Angaben zum Betrieb ändern", en: "Update the business" },
  summary: {
    de: "Betriebsstätte, Tätigkeit, Betriebsart, Mitarbeiter und Erlaubnisse in der Gewerbeanmeldung eintragen",
    en: "Set premises, activity, kind of business, staff and licences in the trade registration",
  },
};

export const updateOwner: Wording = {
  id: "trade.update_owner",
  label: { de: "Inhaber oder Geschäftsführer ändern", en: "Update the owner or directors" },
  summary: {
    de: "Angaben zum Inhaber oder gesetzlichen Vertreter in der Gewerbeanmeldung eintragen",
    en: "Set the details of the owner or legal representatives in the trade registration",
  },
  instructions:
    "Send the whole list: the sole trader, or every director. An item with its id keeps its answers; one left out is removed.",
};
