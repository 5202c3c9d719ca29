import { refuse } from "@prokura/core/pure";
import type { ExaminedDocument } from "./receipts/examined";

const heading =
  /kontoauszug|kontoumsätze|umsatz(?:übersicht|anzeige)|kreditkartenabrechnung|(?:bank|account) statement/i;
const balance =
  /kontostand|(?:alter|neuer|anfangs|end|start) ?saldo|saldo (?:alt|neu|am|vom|per)|(?:opening|closing|previous|new|starting|ending) balance/i;
const invoiceNumber = /rechnungs-?(?:nr|nummer)|invoice (?:no|number)/i;

/** An invoice may mention a statement too, but names no balance beneath that heading. */
export function refuseIfPrintedStatement({ reading, text = "" }: ExaminedDocument): void {
  const headed = text.slice(0, 2000).search(heading);
  const isInvoice = reading.readBy === "xml" || invoiceNumber.test(text.slice(0, headed));
  if (headed < 0 || isInvoice || !balance.test(text)) return;
  refuse("printedStatement", {
    de: "Das ist ein Kontoauszug als PDF oder Bild, aus dem sich Umsätze nicht sicher lesen lassen. Exportieren Sie sie im Online-Banking als camt (XML), MT940 oder CSV, und laden Sie diese Datei hoch.",
    en: "This is a bank statement as a PDF or a picture, from which transactions cannot be read reliably. Export them from your online banking as camt (XML), MT940 or CSV, and upload that file.",
  });
}
