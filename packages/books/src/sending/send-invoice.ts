import { type Cents, dayOf, field } from "@prokura/core";
import { type InvoiceFormat, invoices } from "@prokura/db";
import { and, eq, ne } from "drizzle-orm";
import { findInvoice, pickInvoice } from "../invoices/find";
import { clientOf } from "../invoices/paper-of";
import { isIssued } from "../invoices/payments/claim";
import { invoiceTitle, kindWords } from "../invoices/words";
import { readSend } from "../sentences/mails";
import { chooseInvoices, invoiceNames, notIssued } from "./choose-invoices";
import { type Composed, defineClientMail } from "./client-mail";
import { enclosedInvoice, formatField, invoiceEnclosure } from "./enclosed-invoice";
import { invoiceWords } from "./invoice-words";
import { sentBefore } from "./mail-words";
import { mailKinds, sendingsOf } from "./sendings";

interface Data {
  invoiceId: string;
  format: InvoiceFormat;
  /** What the mail asks for. */
  open: Cents;
  /** Set only while the invoice is cancelled. */
  evenIfCancelled?: boolean;
}

const cancelled = {
  code: "cancelled",
  path: "",
  message: {
    de: "Diese Rechnung ist storniert. Meist braucht der Kunde die Stornorechnung. Soll er dennoch diese erhalten, wählen Sie das unter „Ändern“.",
    en: "This invoice has been cancelled. Usually the client needs the cancellation. If they should get this one all the same, say so under “Change”.",
  },
};

const cancelledCopy = {
  de: "Diese Rechnung ist storniert. Der Datei im Anhang sieht man das nicht an.",
  en: "This invoice has been cancelled. The attached file does not show that.",
};

export const sendInvoice = defineClientMail({
  kind: mailKinds.invoice,
  title: { de: "Rechnung an einen Kunden", en: "Invoice to a client" },
  retention: { years: 8, basis: "§ 14b UStG" },
  link: {
    id: "invoice.prepare_send",
    label: { de: "Versand der Rechnung vorbereiten", en: "Prepare to send an invoice" },
    summary: {
      de: "Den E-Mail-Versand einer Rechnung an den Kunden zur Prüfung vorbereiten",
      en: "Prepare the email that sends an invoice to the client, for a person to check and send",
    },
    instructions:
      "For issued invoices, cancellations and credits. Nothing is sent until the user presses Send on the page. Pass on `notes`.",
    fromSentence: readSend,
    form: async (context) => [await pickInvoice(context, ne(invoices.status, "draft"))],
    collidesWith: {
      "invoice.prepare_reminder": {
        de: "Soll der Kunde die Rechnung selbst bekommen oder eine Zahlungserinnerung?",
        en: "Should the client get the invoice itself, or a payment reminder?",
      },
    },
  },
  names: invoiceNames,
  choose: chooseInvoices,
  options: {
    format: formatField,
    evenIfCancelled: field.yesNo({
      label: { de: "Trotz Stornierung senden", en: "Send it although it is cancelled" },
      forModel: "Only if the user says so",
      optional: true,
    }),
  },
  enclosure: invoiceEnclosure,
  documents: [],

  async compose(context, id, { format: chosen, evenIfCancelled = false }): Promise<Composed<Data>> {
    const invoice = await findInvoice(context, id);
    const client = await clientOf(context, invoice);
    const format = chosen ?? client.format;
    const isCancelled = invoice.status === "cancelled";
    const about = {
      client,
      title: invoiceTitle(invoice, client.name),
      number: invoice.number ?? "",
      page: `invoices/${id}`,
      data: {
        invoiceId: id,
        format,
        open: invoice.open,
        evenIfCancelled: isCancelled ? evenIfCancelled : undefined,
      },
    };
    if (!isIssued(invoice)) {
      const subject = kindWords[invoice.kind][client.language];
      return { ...about, subject, paragraphs: [], missing: [notIssued(invoice)], warnings: [] };
    }
    const { enclosures, missing } = await enclosedInvoice(context, invoice, format);
    const earlier = (await sendingsOf(context, [id])).get(id)?.filter(({ kind }) => kind === "invoice") ?? [];
    return {
      ...about,
      ...invoiceWords(invoice, client.language, dayOf(new Date())),
      enclosures,
      missing: isCancelled && !evenIfCancelled ? [cancelled, ...missing] : missing,
      warnings: [...(isCancelled && evenIfCancelled ? [cancelledCopy] : []), ...sentBefore(earlier)],
    };
  },

  applied: ({ format, evenIfCancelled }: Data) => ({ format, evenIfCancelled }),
  isWanted: async (tx, { invoiceId, open, evenIfCancelled }: Data) =>
    evenIfCancelled ||
    (await tx.$count(
      invoices,
      and(eq(invoices.id, invoiceId), eq(invoices.open, open), ne(invoices.status, "cancelled")),
    )) > 0,
});
