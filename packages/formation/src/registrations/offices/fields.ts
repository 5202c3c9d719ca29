import { type Field, type FieldDeclaration, field } from "@prokura/core";
import { readMunicipalityKey, readTaxOfficeNumber } from "./office-numbers";

function digits(
  length: number,
  read: (given: unknown) => string,
  declaration: FieldDeclaration<string>,
): Field<string> {
  const pattern = new RegExp(`\\b\\d{${length}}\\b`);
  return { ...field.text(declaration), read, find: (sentence) => pattern.exec(sentence)?.[0] };
}

export const taxOfficeFields = {
  taxOffice: field.text({
    label: { de: "Finanzamt", en: "Tax office" },
    question: { de: "An welches Finanzamt geht der Fragebogen?", en: "Which tax office is this going to?" },
    help: {
      de: "Es erhält den Fragebogen und vergibt die Steuernummer. Welches zuständig ist, zeigt die Finanzamtsuche auf bzst.de.",
      en: "It receives the questionnaire and issues the tax number. The tax office search on bzst.de shows which one is responsible.",
    },
  }),
  taxOfficeNumber: digits(4, readTaxOfficeNumber, {
    label: { de: "Nummer des Finanzamts", en: "Tax office number" },
    help: {
      de: "Mit diesen vier Ziffern stellt ELSTER den Fragebogen zu. Die Finanzamtsuche auf bzst.de nennt sie.",
      en: "ELSTER delivers the questionnaire by these four digits. The tax office search on bzst.de gives them.",
    },
    forModel: "4 digits. Never guess",
    cues: ["finanzamtsnummer", "bufa"],
    about: "taxOffice",
  }),
};

export const tradeOfficeFields = {
  tradeOffice: field.text({
    label: { de: "Gewerbeamt", en: "Trade office" },
    question: { de: "An welches Gewerbeamt geht die Anmeldung?", en: "Which trade office is this going to?" },
    help: {
      de: "Die Anmeldung geht an die Gemeinde, in der die Betriebsstätte liegt.",
      en: "The registration goes to the municipality in which the premises are.",
    },
  }),
  municipalityKey: digits(8, readMunicipalityKey, {
    label: { de: "Gemeindeschlüssel", en: "Municipality key" },
    help: {
      de: "Acht Ziffern für den Kopf des Formulars. Kennen Sie sie nicht, lassen Sie das Feld leer.",
      en: "Eight digits for the head of the form. If you do not know them, leave this empty.",
    },
    forModel: "8 digits. Never guess",
    cues: ["gemeindekennzahl", "ags"],
    about: "tradeOffice",
    optional: true,
  }),
};
