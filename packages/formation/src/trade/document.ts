import type { FilingPart } from "@prokura/core";
import type { PdfBlock } from "@prokura/services/pdf";
import { documentsAbout } from "../documents/define-document";
import { heading, note, paragraph, type Row, rows } from "../incorporation/documents/layout";
import { businessName, isCompany } from "./particulars";
import type { Trade } from "./sections";
import { gewA1 } from "./sheet";

const fieldsOf = (part: FilingPart): PdfBlock =>
  rows(...part.rows.map(({ label, value }): Row => [label, value || "–"]));

export const gewA1Sheet = documentsAbout(businessName)({
  kind: "gewa1",
  title: { de: "Gewerbe-Anmeldung nach GewA 1", en: "Trade registration following GewA 1" },
  fileName: "gewerbeanmeldung",
  heading: "Gewerbe-Anmeldung",
  applies: () => true,
  blocks(answers: Trade): PdfBlock[] {
    const { form, supplements } = gewA1(answers);
    const signer = isCompany(answers) ? "der Geschäftsführung in vertretungsberechtigter Zahl" : "";
    return [
      note(
        "Kein amtlicher Vordruck. Dieses Blatt folgt den Feldnummern des Formulars GewA\u00a01 (§\u00a014, §\u00a055c GewO) in der Fassung von 2019 (Seite\u00a01) und 2023 (Seite\u00a02). Inzwischen gibt es eine neuere, die abweichen kann. Fragen Sie das Gewerbeamt, ob es dieses Blatt annimmt, oder übertragen Sie die Angaben in sein Formular.",
      ),
      ...form.flatMap((part) => [heading(part.heading), fieldsOf(part)]),
      paragraph(
        "Die Anmeldung ersetzt weder eine nötige Erlaubnis noch die Eintragung in die Handwerksrolle oder eine Baugenehmigung.",
      ),
      { kind: "signatures", captions: ["32 Datum", `33 Unterschrift ${signer}`.trim()] },
      ...supplements.flatMap((part): PdfBlock[] => [
        { kind: "heading", text: part.heading, startsPage: true },
        paragraph(`Zur Gewerbe-Anmeldung der ${businessName(answers)}`),
        fieldsOf(part),
      ]),
    ];
  },
});
