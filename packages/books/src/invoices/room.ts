import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { getInvoiceDocument } from "../documents/get-document";
import { describeRecurrences, recurringActions } from "../recurring";
import { sendReminder } from "../reminders/send-reminder";
import { sendInvoice } from "../sending/send-invoice";
import { afterInvoice } from "../sentences/next-steps";
import { recognise } from "../sentences/recognise";
import { describeSettings } from "../settings/describer";
import { getSettings } from "../settings/get";
import { updateSettings } from "../settings/update";
import { describeInvoices } from "./describer";
import { createInvoice } from "./drafts/create";
import { deleteDraft } from "./drafts/delete";
import { updateInvoice } from "./drafts/update";
import { getInvoice } from "./get";
import { importInvoices } from "./import/action";
import { describeInvoiceImports } from "./import/describer";
import { cancelInvoice } from "./issuing/cancel";
import { creditInvoice } from "./issuing/credit";
import { issueInvoice } from "./issuing/issue";
import { listInvoices } from "./list/list";
import { openInvoice } from "./open-invoice";
import { describePayments } from "./payments/describer";
import { markPaid } from "./payments/mark-paid";
import { writeOff } from "./payments/write-off";

export const invoicesRoom = defineRoom({
  id: "invoices",
  title: { de: "Rechnungen", en: "Invoices" },
  summary: {
    de: "Rechnungen schreiben, ausstellen, korrigieren und anmahnen",
    en: "Write, issue, correct and chase invoices",
  },
  roles: anyRole,
  suits: isTrading,
  actions: [
    listInvoices,
    getInvoice,
    createInvoice,
    updateInvoice,
    deleteDraft,
    issueInvoice,
    cancelInvoice,
    creditInvoice,
    importInvoices,
    markPaid,
    writeOff,
    ...recurringActions,
    getSettings,
    updateSettings,
    getInvoiceDocument,
  ],
  submissions: [sendInvoice, sendReminder],
  tables: {
    invoices: describeInvoices,
    invoice_imports: describeInvoiceImports,
    billing_settings: describeSettings,
    payments: describePayments,
    recurrences: describeRecurrences,
  },
  openRecord: openInvoice,
  nextSteps: afterInvoice,
  recognise,
  examples: new URL("./examples.txt", import.meta.url),
  prompt: `An invoice goes from draft to issued to sent, each step only when the user wants it. Once issued it never changes: cancel or credit it.
Quote amounts from results; never work them out. Never invent a description, date, rate or tax status.
A draft's \`missing\` blocks issuing. Ask for it, and mend it where \`at\` says: terms with invoice.update, client with client.update, company with company.update, settings with invoice.update_settings. Offer \`suggestedSettings\` instead of asking for them. Pass on \`warnings\` once.`,
  starters: [
    { de: "Eine Rechnung schreiben", en: "Write an invoice" },
    { de: "Welche Rechnungen sind überfällig?", en: "Which invoices are overdue?" },
    { de: "Ein Kunde hat bezahlt", en: "A client has paid" },
  ],
});
