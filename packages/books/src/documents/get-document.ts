import { defineAction, field, plainForm, type Report, type Text, verbatim } from "@prokura/core";
import { inputShape } from "@prokura/core/pure";
import { z } from "zod";
import { findInvoice, invoiceRef, pickInvoice } from "../invoices/find";
import { paperOf } from "../invoices/paper-of";
import { findOffer, offerField, offerRef } from "../offers/find";
import { paperOfOffer } from "../offers/paper-of-offer";
import { readInvoiceFile, readOfferFile } from "../sentences/one-document";
import { fileNameOf } from "./file-name";
import { fileTypes, requireFormat } from "./formats";
import { invoiceDocumentUrl, offerDocumentUrl } from "./links";
import { requireOriginal } from "./original";

const fields = {
  format: field.choice({
    label: verbatim("Format"),
    optional: true,
    options: {
      zugferd: { label: verbatim("PDF (ZUGFeRD)"), cues: ["PDF", "ZUGFeRD", "Factur-X"] },
      xrechnung: { label: verbatim("XRechnung"), cues: ["X-Rechnung", "XML", "UBL"] },
    },
  }),
};
const formatForm = plainForm(fields);

const remarks = {
  draft: {
    de: "Das PDF ist als Entwurf gekennzeichnet. Nummer und E-Rechnung gibt es mit dem Ausstellen.",
    en: "The PDF is marked as a draft. Issuing gives it a number and makes it an e-invoice.",
  },
  zugferd: {
    de: "Das PDF enthält die E-Rechnung (ZUGFeRD, Profil EN 16931).",
    en: "The PDF contains the e-invoice (ZUGFeRD, profile EN 16931).",
  },
  original: { de: "Das Original, wie es übernommen wurde.", en: "The original, as it was brought in." },
  xrechnung: { de: "XRechnung 3.0 in der Syntax UBL.", en: "XRechnung 3.0, in the UBL syntax." },
};

function linkReport({ fileName, url }: { fileName: string; url: string }, remark?: Text): Report {
  return {
    title: { de: "Datei zum Herunterladen", en: "File to download" },
    links: [{ label: verbatim(fileName), url }],
    remarks: remark && [remark],
  };
}

export const getInvoiceDocument = defineAction({
  id: "invoice.get_document",
  label: { de: "Rechnung herunterladen", en: "Download an invoice" },
  summary: {
    de: "Die Datei einer Rechnung als PDF, ZUGFeRD oder XRechnung herunterladen",
    en: "Download an invoice's file as PDF, ZUGFeRD or XRechnung",
  },
  instructions: "Returns a link and sends nothing. A draft has only a PDF, marked as a draft.",
  input: z.strictObject({ invoice: invoiceRef, ...inputShape(fields) }),
  fromSentence: readInvoiceFile,
  form: async (context) => [await pickInvoice(context), ...formatForm.view({ format: "zugferd" })],
  writes: false,
  async run(context, { invoice: ref, ...given }) {
    const { format = "zugferd" } = formatForm.read(given);
    const invoice = await findInvoice(context, ref);
    if (invoice.importId) {
      const { fileName } = await requireOriginal(context, invoice);
      return { content: "original" as const, fileName, url: invoiceDocumentUrl(context, invoice.id) };
    }
    const paper = await paperOf(context, invoice);
    if (format !== "zugferd") requireFormat(paper, format);
    return {
      content: invoice.paper ? format : ("draft" as const),
      fileName: fileNameOf(paper, fileTypes[format].extension),
      url: invoiceDocumentUrl(context, invoice.id, format),
    };
  },
  report: (file) => linkReport(file, remarks[file.content]),
});

export const getOfferDocument = defineAction({
  id: "offer.get_document",
  label: { de: "Angebot herunterladen", en: "Download an offer" },
  summary: { de: "Ein Angebot als PDF herunterladen", en: "Download an offer as a PDF" },
  instructions: "Returns a link and sends nothing.",
  input: z.strictObject({ offer: offerRef }),
  fromSentence: readOfferFile,
  form: async (context) => [await offerField(context)],
  writes: false,
  async run(context, input) {
    const offer = await findOffer(context, input.offer);
    return {
      fileName: fileNameOf(await paperOfOffer(context, offer)),
      url: offerDocumentUrl(context, offer.id),
    };
  },
  report: (file) => linkReport(file),
});
