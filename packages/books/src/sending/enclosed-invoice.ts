import {
  type Context,
  type Enclosure,
  enclose,
  field,
  type OpenPoint,
  orRefused,
  type Read,
} from "@prokura/core";
import type { InvoiceFormat } from "@prokura/db";
import {
  fileNameOf,
  formatGaps,
  keepFile,
  noOriginal,
  originalOf,
  type PreparedFile,
  prepareFile,
  storedFile,
} from "../documents";
import { findInvoice } from "../invoices/find";
import { clientOf } from "../invoices/paper-of";
import type { Issued } from "../invoices/payments/claim";
import { invoiceTitle } from "../invoices/words";

export const formatField = field.choice({
  label: { de: "Format der Rechnung", en: "Format of the invoice" },
  forModel: "Default: the client's",
  options: {
    zugferd: { label: { de: "PDF (ZUGFeRD)", en: "PDF (ZUGFeRD)" } },
    xrechnung: { label: { de: "XRechnung (XML)", en: "XRechnung (XML)" } },
  },
  optional: true,
});

/** Sees to it that the invoice's file is stored. What keeps it from being made is for the preview to say. */
export const invoiceEnclosure = {
  async prepare(
    read: Read,
    id: string,
    { format }: { format?: InvoiceFormat },
  ): Promise<PreparedFile | undefined> {
    const client = await read(async (context) => clientOf(context, await findInvoice(context, id)));
    const file = await orRefused(() => prepareFile(read, id, format ?? client.format));
    return "outcome" in file || file.fileId ? undefined : file;
  },
  keep: keepFile,
};

const otherFormat = {
  de: "Diese Rechnung wurde ohne Angaben ausgestellt, die eine XRechnung braucht. Wählen Sie unter „Ändern“ das PDF, oder stornieren Sie die Rechnung und stellen Sie sie neu aus.",
  en: "This invoice was issued without details that an XRechnung needs. Choose the PDF under “Change”, or cancel the invoice and issue it again.",
};

const notStored = {
  de: "Die Datei der Rechnung ist noch nicht erstellt. Wählen Sie „Erneut prüfen“.",
  en: "The invoice's file has not been made yet. Choose “Check again”.",
};

/** The invoice's one stored file, which is never made anew for a mail. */
export async function enclosedInvoice(
  context: Context,
  invoice: Issued,
  format: InvoiceFormat,
): Promise<{ enclosures: Enclosure[]; missing: OpenPoint[] }> {
  if (invoice.importId) {
    const original = await originalOf(context, invoice);
    if (!original) return { enclosures: [], missing: [{ ...noOriginal, path: "" }] };
    return {
      enclosures: [await enclose(context, { kind: "invoice", title: invoiceTitle(invoice), ...original })],
      missing: [],
    };
  }
  const stored = await storedFile(context, invoice.id, format);
  if (stored) {
    const fileName = fileNameOf(invoice.paper, format === "xrechnung" ? "xml" : "pdf");
    const file = { kind: "invoice", title: invoiceTitle(invoice), fileName, fileId: stored.fileId };
    return { enclosures: [await enclose(context, file)], missing: [] };
  }
  const point =
    formatGaps(invoice.paper, format).length > 0
      ? { code: "format", message: otherFormat }
      : { code: "attachment", message: notStored };
  return { enclosures: [], missing: [{ ...point, path: "" }] };
}
