import { field, plainForm } from "@prokura/core";

const handedInOn = field.pastDate({ label: { de: "Tag der Abgabe", en: "Handed in on" } });

/** What shows that the office has it, as the founder or staff record it. */
const proofFields = {
  taxOffice: {
    handedInOn,
    proof: field.text({
      label: { de: "Transferticket", en: "Transferticket" },
      help: {
        de: "ELSTER vergibt es beim Absenden. Es steht im Übertragungsprotokoll.",
        en: "ELSTER gives it when the form is sent. It stands in the transmission protocol.",
      },
      maxLength: 100,
    }),
  },
  tradeOffice: {
    handedInOn,
    proof: field.text({
      label: { de: "Bestätigung des Amts", en: "The office's receipt" },
      help: {
        de: "Das Aktenzeichen oder die Vorgangsnummer. Steht keines darauf, genügt etwa „Gewerbeschein am Schalter erhalten“.",
        en: "Its file or transaction number. If it has none, a note such as “Gewerbeschein received at the counter” will do.",
      },
      maxLength: 200,
    }),
  },
};

export const proofForms = {
  taxOffice: plainForm(proofFields.taxOffice),
  tradeOffice: plainForm(proofFields.tradeOffice),
};

/** Whoever files for another makes sure of their person and address first, and keeps the record (§ 87d(2) AO). */
const identityFields = {
  identifiedBy: field.choice({
    label: { de: "Identität festgestellt durch", en: "Identity established by" },
    help: {
      de: "Vergewissern Sie sich vor der Abgabe über Person und Anschrift des Auftraggebers. Für Steuerdaten verlangt das § 87d Abs. 2 AO.",
      en: "Before you file, make sure of the client's person and address. For tax data, § 87d (2) AO requires it.",
    },
    options: {
      inPerson: { label: { de: "Ausweis, persönlich vorgelegt", en: "Identity document, shown in person" } },
      video: { label: { de: "Ausweis, per Video geprüft", en: "Identity document, checked by video" } },
      eid: { label: { de: "Online-Ausweis oder Postident", en: "Electronic ID or Postident" } },
      earlier: { label: { de: "Schon früher festgestellt", en: "Established on an earlier occasion" } },
    },
  }),
  identified: field.text({
    label: { de: "Festgestellte Person", en: "Person identified" },
    help: {
      de: "Name, Anschrift und der Nachweis mit Datum. Das bleibt mindestens fünf Jahre erhalten, auch wenn das Unternehmen gelöscht wird.",
      en: "Name, address, and the evidence with its date. This is kept for at least five years, even if the company is deleted.",
    },
    maxLength: 500,
  }),
};

export const staffProofForms = {
  taxOffice: plainForm({ ...identityFields, ...proofFields.taxOffice }),
  tradeOffice: plainForm({ ...identityFields, ...proofFields.tradeOffice }),
};
