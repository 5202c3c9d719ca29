import { eachLocale, type Text } from "@prokura/core/pure";
import type { ReadDocument, ReadField } from "@prokura/db";

export const fieldWords: Record<ReadField, Text> = {
  merchant: { de: "Händler", en: "Merchant" },
  reference: { de: "Rechnungs- oder Bonnummer", en: "Invoice or receipt number" },
  issuedOn: { de: "Datum", en: "Date" },
  dueOn: { de: "Fällig am", en: "Due on" },
  currency: { de: "Währung", en: "Currency" },
  gross: { de: "Gesamtbetrag", en: "Total" },
  rates: { de: "Umsatzsteuer", en: "VAT" },
  iban: { de: "IBAN", en: "IBAN" },
};

export const readByWords: Record<ReadDocument["readBy"], Text> = {
  xml: { de: "Aus den Daten der E-Rechnung übernommen", en: "Taken from the e-invoice's data" },
  text: { de: "Aus dem Text des PDFs gelesen", en: "Read from the PDF's text" },
  ocr: { de: "Mit Texterkennung gelesen", en: "Read by text recognition" },
  model: { de: "Mit Hilfe des KI-Modells gelesen", en: "Read with the help of the AI model" },
};

export function toCheck(unsure: readonly ReadField[]): Text {
  const named = eachLocale((locale) => unsure.map((name) => fieldWords[name][locale]).join(", "));
  return { de: `Bitte prüfen: ${named.de}.`, en: `Please check: ${named.en}.` };
}
