import { eachLocale, type Text } from "@prokura/core/pure";
import type { ReadDocument, ReadField, Receipt } from "@prokura/db";
import type { Mark } from "../invoices/list/marks";

export const fieldWords: Record<ReadField, Text> = {
  merchant: { de: "Händler", en: "Merchant" },
  reference: { de: "Rechnungsnummer", en: "Invoice number" },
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

/** "Beleg B-12 · Acme GmbH", as far as it is known. */
export function receiptTitle({ number, merchant }: Partial<Pick<Receipt, "number" | "merchant">>): Text {
  const name = [number && `B-${number}`, merchant].filter(Boolean).join(" · ");
  return { de: `Beleg ${name}`.trim(), en: `Receipt ${name}`.trim() };
}

export const receiptViews = {
  all: { de: "Alle", en: "All" },
  toCheck: { de: "Zu prüfen", en: "To check" },
  unmatched: { de: "Nicht zugeordnet", en: "Not matched" },
} satisfies Record<string, Text>;

export const receiptWords = {
  title: { de: "Belege", en: "Receipts" },
  none: { de: "Hier gibt es noch keine Belege.", en: "There are no receipts here yet." },
  noHit: { de: "Dazu passt kein Beleg.", en: "No receipt fits this." },
  belongsTo: { de: "Gehört zu", en: "Belongs to" },
  matched: { de: "Zugeordnet", en: "Matched" },
  twin: { de: "Wahrscheinlich doppelt", en: "Probably a duplicate" },
} satisfies Record<string, Text>;

export function standingOf(receipt: {
  unsure: readonly ReadField[];
  isMatched: boolean;
  hasTwin: boolean;
}): Mark {
  if (receipt.hasTwin && !receipt.isMatched) return { words: receiptWords.twin, tone: "warn" };
  if (receipt.unsure.length > 0) return { words: receiptViews.toCheck, tone: "warn" };
  return receipt.isMatched
    ? { words: receiptWords.matched, tone: "good" }
    : { words: receiptViews.unmatched };
}

export function vatAt(rate: number): Text {
  const figure = rate.toLocaleString("de");
  return { de: `USt. ${figure}\u00a0%`, en: `VAT ${figure}%` };
}
