import { dayOf, defineAction, eachLocale, formatDay, verbatim } from "@prokura/core";
import { z } from "zod";
import { sendingsOf } from "../sending/sendings";
import { readInvoice } from "../sentences/one-document";
import { shownMoney } from "../terms/shown";
import { findInvoice, invoiceRef, pickInvoice } from "./find";
import { statementOf } from "./payments/statement";
import { relatedTo, relationWords } from "./related";
import { invoiceReport } from "./report";
import { shownInvoice } from "./shown";
import { invoiceTitle } from "./words";

/** Of payments and of emails. The invoice's page has them all. */
const latest = -10;

const neverSent = {
  de: "Aus Prokura wurde sie noch nicht versandt.",
  en: "It has not been sent from Prokura yet.",
};
const issuedElsewhere = { de: "Sie wurde anderswo ausgestellt.", en: "It was issued elsewhere." };
const overdue = { de: "Die Rechnung ist überfällig.", en: "The invoice is overdue." };

export const getInvoice = defineAction({
  id: "invoice.get",
  label: { de: "Rechnung ansehen", en: "Look at an invoice" },
  summary: {
    de: "Eine einzelne Ausgangsrechnung mit Positionen, Status und Zahlungen ansehen",
    en: "Look at one outgoing invoice with its lines, status and payments",
  },
  input: z.strictObject({
    invoice: invoiceRef,
    fromLine: z.int().min(1).max(1000).optional().describe("Lines come 20 at a time"),
  }),
  fromSentence: readInvoice,
  form: async (context) => [await pickInvoice(context)],
  writes: false,

  async run(context, given) {
    const invoice = await findInvoice(context, given.invoice);
    const { id, status, dueOn, terms, correctsId } = invoice;
    const statement = correctsId ? [] : await statementOf(context, invoice);
    const sendings = (await sendingsOf(context, [id])).get(id) ?? [];
    return {
      ...(await shownInvoice(context, invoice, given.fromLine)),
      intro: terms.intro,
      closing: terms.closing,
      isOverdue: status === "open" && dueOn !== null && dueOn < dayOf(new Date()),
      payments: statement
        .filter(({ payment }) => payment)
        .slice(latest)
        .map(({ day, label, amount }) => ({ day, label, amount: Math.abs(amount) / 100 })),
      related: (await relatedTo(context, invoice)).slice(latest).map(({ id, gross, importId, ...other }) => ({
        ...other,
        gross: gross / 100,
        url: context.url(`/invoices/${id}`),
      })),
      sentOn: sendings.find(({ kind, sentOn }) => kind === "invoice" && sentOn)?.sentOn ?? null,
      emails: sendings
        .slice(latest)
        .map(({ label, status }) => eachLocale((locale) => `${label[locale]}: ${status[locale]}.`)),
    };
  },

  report(invoice) {
    const { number, currency, payments, related, emails, isOverdue } = invoice;
    const { rows, links, remarks, ...report } = invoiceReport(invoice);
    const paid = payments.map(({ day, label, amount }) => ({
      label,
      detail: verbatim(formatDay(day)),
      value: shownMoney(amount, currency),
    }));
    const others = related.map(({ relation, url, ...other }) => ({
      label: eachLocale((locale) => `${relationWords[relation][locale]}: ${invoiceTitle(other)[locale]}`),
      url,
    }));
    const unsent = invoice.issuedElsewhere ? issuedElsewhere : neverSent;
    const mail = number && emails.length === 0 ? [unsent] : emails;
    return {
      ...report,
      rows: [...rows, ...paid],
      links: [...links, ...others],
      remarks: [...(isOverdue ? [overdue] : []), ...remarks, ...mail],
    };
  },
});
