import { type Day, type DocumentType, dayOf, type Text } from "@prokura/core";
import { elsterPayload } from "@prokura/services";
import { writeXml } from "@prokura/services/xml";
import { periodKey } from "../../periods/period";
import type { Declared } from "./declared";
import { returnForm } from "./elster";

const encoding = "ISO-8859-15";

/** Each character at the place of its byte. `returnForm` leaves no other. */
const latin9 = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));

export function uploadXml(declared: Declared, today: Day): Uint8Array {
  const xml = writeXml(elsterPayload(returnForm(declared, { today })), {
    "@encoding": encoding,
    "@standalone": "no",
  });
  return Uint8Array.from(xml, (character) => latin9.indexOf(character));
}

export function fileStem({ period, corrects }: Declared): string {
  return `UStVA-${periodKey(period)}${corrects ? "-berichtigt" : ""}`;
}

export const uploadFile: DocumentType<Declared> = {
  kind: "vat-return-xml",
  title: { de: "Datei für Mein ELSTER", en: "File for Mein ELSTER" },
  fileName: "UStVA",
  nameOf: (declared) => `${fileStem(declared)}.xml`,
  contentType: "application/xml",
  waitsForSubmit: true,
  applies: () => true,
  render: async (declared, { at }) => uploadXml(declared, dayOf(at)),
};

export function uploadSteps({ period, corrects }: Declared): Text[] {
  const year = period.from.slice(0, 4);
  const marked = corrects
    ? {
        de: " „Berichtigte Anmeldung“ muss angekreuzt sein.",
        en: " “Berichtigte Anmeldung” has to be ticked.",
      }
    : { de: "", en: "" };
  return [
    { de: "Laden Sie die Datei herunter.", en: "Download the file." },
    {
      de: `Öffnen Sie in Mein ELSTER unter „Alle Formulare“ die „Umsatzsteuer-Voranmeldung“ und wählen Sie das Jahr ${year}.`,
      en: `In Mein ELSTER, open “Umsatzsteuer-Voranmeldung” under “Alle Formulare”, and choose the year ${year}.`,
    },
    {
      de: "Wählen Sie den „XML-Import“ und laden Sie die Datei hoch. Gelingt das nicht, übertragen Sie die Zahlen aus der Ausfüllhilfe.",
      en: "Choose “XML-Import” and upload the file. If that fails, copy the figures from the sheet.",
    },
    {
      de: `Vergleichen Sie Zeitraum und Betrag, und senden Sie das Formular dort ab.${marked.de}`,
      en: `Compare the period and the amount, and send the form from there.${marked.en}`,
    },
    { de: "Halten Sie hier das Transferticket fest.", en: "Record the Transferticket here." },
  ];
}
