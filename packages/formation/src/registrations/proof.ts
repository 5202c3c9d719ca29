import { type Field, field, type PlainForm, plainForm } from "@prokura/core";
import { steuernummer } from "./identifiers";

const handedInOn = field.pastDate({ label: { de: "Tag der Abgabe", en: "Handed in on" } });

/** What shows that the office has it, as the founder or staff record it. */
export const proofFields = {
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

const taxNumber = steuernummer({ label: { de: "Steuernummer", en: "Steuernummer" } });

/** The letter prints the local form, which the tax office in the answers places in its Land. Without them, the field asks. */
export function taxNumberForm(answers?: unknown): PlainForm<{ taxNumber: Field<string> }> {
  const sections: { taxOfficeNumber?: string }[] = Object.values(answers ?? {});
  const office = sections.find((section) => section.taxOfficeNumber)?.taxOfficeNumber;
  const answer = (name: string): unknown => (name === "taxOfficeNumber" ? office : undefined);
  const read: Field<string>["read"] = (given, around) => taxNumber.read(given, { ...around, answer });
  return plainForm({ taxNumber: { ...taxNumber, read } });
}
