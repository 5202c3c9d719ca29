import { dayOf, field, refuseAsNotFound } from "@prokura/core";
import { invoices } from "@prokura/db";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { logoOf } from "../documents";
import { pickInvoice } from "../invoices/find";
import { chooseInvoices, invoiceNames } from "../sending/choose-invoices";
import { defineClientMail } from "../sending/client-mail";
import { formatField, invoiceEnclosure } from "../sending/enclosed-invoice";
import { mailKinds } from "../sending/sendings";
import { readReminder } from "../sentences/mails";
import { composeReminder, type ReminderData } from "./compose";
import { dueForReminder, isOverdue } from "./due";
import { letterName, renderReminder } from "./letter";

const optional = true;

/** In guided mode's list of invoices, where it stands for `allDue`. */
const all = {
  value: "allDue",
  label: { de: "Alle, bei denen eine Mahnung ansteht", en: "All that are due a reminder" },
};

export const sendReminder = defineClientMail({
  kind: mailKinds.reminder,
  title: { de: "Mahnung an einen Kunden", en: "Reminder to a client" },
  retention: { years: 6, basis: "§ 147 AO" },
  link: {
    id: "invoice.prepare_reminder",
    label: { de: "Mahnung vorbereiten", en: "Prepare a reminder" },
    summary: {
      de: "Eine Zahlungserinnerung oder Mahnung zu einer überfälligen Rechnung vorbereiten",
      en: "Prepare a payment reminder or dunning letter for an overdue invoice",
    },
    instructions:
      "The stage follows from the reminders that were sent. Nothing is sent until the user presses Send on the page. Pass on `notes`. `more`: that many are left for another call. If `baseRate` is missing, ask the user for it (invoice.update_settings) or set interest false; never supply it yourself.",
    fromSentence: readReminder,
    async form(context) {
      const { options = [], ...pick } = await pickInvoice(context, isOverdue(dayOf(new Date())));
      return [{ ...pick, options: options.length > 1 ? [all, ...options] : options }];
    },
  },
  names: { ...invoiceNames, allDue: z.boolean().optional().describe("Instead: all that are due a reminder") },
  choose: (context, names) =>
    names.allDue || names.invoice === all.value ? dueForReminder(context) : chooseInvoices(context, names),
  options: {
    payBy: field.date({
      label: { de: "Zahlbar bis", en: "Pay by" },
      forModel: "Default: in a week",
      optional,
    }),
    interest: field.yesNo({
      label: { de: "Zinsen und Pauschale verlangen", en: "Claim interest and the flat fee" },
      help: {
        de: "Nur im Verzug. Die Pauschale von 40 € schulden Verbraucher nicht.",
        en: "Only once the client is in default. Consumers do not owe the fee of 40 €.",
      },
      forModel: "Default: from the second stage",
      optional,
    }),
    dueDateAgreed: field.yesNo({
      label: {
        de: "Der Zahlungstermin war vertraglich vereinbart",
        en: "The due date was agreed in the contract",
      },
      help: {
        de: "Dann beginnt der Verzug am Tag danach. Dass der Termin auf der Rechnung steht, genügt nicht.",
        en: "Default then begins the day after. That the date stands on the invoice is not enough.",
      },
      forModel: "Only if the user says so",
      optional,
    }),
    format: formatField,
  },
  enclosure: invoiceEnclosure,
  compose: composeReminder,
  applied: ({ demand, format }: ReminderData) =>
    demand
      ? { payBy: demand.payBy, interest: demand.wantsInterest, dueDateAgreed: demand.isDueDateAgreed, format }
      : {},

  documents: [
    {
      kind: "reminder",
      title: { de: "Mahnschreiben", en: "Reminder letter" },
      fileName: "Mahnung",
      nameOf: (data: ReminderData) => letterName(data.demand ? data : refuseAsNotFound()),
      applies: ({ demand }: ReminderData) => demand !== undefined,
      async render(data: ReminderData, _, read) {
        if (!data.demand) refuseAsNotFound();
        return renderReminder(data, await read((context) => logoOf(context, data)));
      },
    },
  ],

  async isWanted(tx, { invoiceId, demand }: ReminderData) {
    if (!demand || demand.payBy <= dayOf(new Date())) return false;
    return (await tx.$count(invoices, and(eq(invoices.id, invoiceId), eq(invoices.open, demand.open)))) > 0;
  },
});
