import { type Context, type Text, verbatim } from "@prokura/core";
import type { Bill, Import, Receipt, Upload } from "@prokura/db";
import { isPreview } from "../bank/imports/find";
import { importStateOf } from "../bank/imports/words";
import { type ReceiptHeading, receiptLine } from "../receipts/find";
import { toCheck } from "../receipts/words";

export interface UploadRow {
  upload: Omit<Upload, "bytes">;
  receipt: (ReceiptHeading & Pick<Receipt, "id" | "unsure">) | null;
  bill: Pick<Bill, "id" | "number" | "status"> | null;
  statement: Pick<Import, "status" | "moving"> | null;
  hasTwin: boolean;
  isLinked: boolean;
}

/** What became of a file, as things stand now. */
export interface Outcome {
  links: { label: Text; url: string }[];
  notes: Text[];
  /** What a person should look into. For a file that failed, the cause. */
  warnings: Text[];
}

const words = {
  preview: { de: "Vorschau des Kontoauszugs öffnen", en: "Open the statement's preview" },
  statement: {
    de: "Als Kontoauszug gelesen. Importiert wird erst, wenn Sie die Vorschau bestätigen.",
    en: "Read as a statement. Nothing is imported until you confirm the preview.",
  },
  ownPreview: { de: "Vorschau des Rechnungsimports öffnen", en: "Open the preview of the invoice import" },
  own: {
    de: "Diese Rechnung haben Sie selbst ausgestellt. Übernommen wird sie erst, wenn Sie die Vorschau bestätigen.",
    en: "You issued this invoice yourself. It is not brought in until you confirm the preview.",
  },
  open: { de: "Kontoauszug öffnen", en: "Open the statement" },
  discarded: { de: "Die Vorschau wurde verworfen.", en: "The preview has been discarded." },
  gone: { de: "Der Beleg wurde inzwischen gelöscht.", en: "The receipt has since been deleted." },
  stored: { de: "Als Beleg abgelegt.", en: "Stored as a receipt." },
  repeat: { de: "Diese Datei war schon hochgeladen.", en: "This file had already been uploaded." },
  draft: {
    de: "Die Eingangsrechnung ist ein Entwurf, bis Sie sie bestätigen.",
    en: "The bill is a draft until you confirm it.",
  },
  linked: { de: "Einem Umsatz zugeordnet.", en: "Matched to a transaction." },
  twin: {
    de: "Wahrscheinlich doppelt: Ein anderer Beleg hat denselben Händler, dieselbe Nummer und denselben Betrag.",
    en: "Probably a duplicate: another receipt has the same merchant, number and total.",
  },
} satisfies Record<string, Text>;

export function outcomeOf(
  { url }: Context,
  { upload, receipt, bill, statement, hasTwin, isLinked }: UploadRow,
): Outcome {
  const warnings = upload.problem ? [upload.problem] : [];
  if (upload.state !== "read") return { links: [], notes: [], warnings };
  if (upload.isOwnInvoice) {
    const links = [{ label: words.ownPreview, url: url("/invoices/import") }];
    return upload.place === "invoices"
      ? { links: [], notes: [], warnings }
      : { links, notes: [words.own], warnings };
  }
  if (upload.importId) {
    if (!statement) return { links: [], notes: [words.discarded], warnings };
    const [label, note] = isPreview(statement)
      ? [words.preview, words.statement]
      : [words.open, importStateOf(statement)];
    return { links: [{ label, url: url(`/bank/imports/${upload.importId}`) }], notes: [note], warnings };
  }
  if (!receipt) return { links: [], notes: upload.receiptId ? [words.gone] : [], warnings };

  const links = [{ label: verbatim(receiptLine(receipt)), url: url(`/receipts/${receipt.id}`) }];
  if (bill) {
    const label = { de: `Eingangsrechnung ER-${bill.number}`, en: `Bill ER-${bill.number}` };
    links.push({ label, url: url(`/bills/${bill.id}`) });
  }
  if (hasTwin) warnings.push(words.twin);
  if (receipt.unsure.length > 0) warnings.push(toCheck(receipt.unsure));
  const notes = [upload.isRepeat ? words.repeat : words.stored, ...(isLinked ? [words.linked] : [])];
  if (bill?.status === "draft") notes.push(words.draft);
  return { links, notes, warnings };
}
