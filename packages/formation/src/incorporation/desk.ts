import { type Desk, formatDay } from "@prokura/core";
import { searchNotaries } from "../notaries/search-notaries";
import { carryFacts } from "../roadmap/company-facts";
import { checkEntryDate, milestoneForms, type PassedMilestones } from "./milestones";

export const incorporationDesk = {
  recipient: { de: "Notariat", en: "Notary" },
  page: "roadmap",
  milestones: [
    {
      id: "withNotary",
      label: { de: "Beim Notar", en: "With the notary" },
      sends: true,
      next: { turn: "outside", days: 7 },
      news: ({ recipient }) => ({
        de: `Ihre Unterlagen gehen an ${recipient.name}. Das Notariat meldet sich mit Entwurf und Termin bei Ihnen. Bringen Sie Ihren Ausweis mit.`,
        en: `Your documents are going to ${recipient.name}, who will contact you with a draft and an appointment. Bring your passport or identity card.`,
      }),
    },
    {
      id: "notarised",
      label: { de: "Beurkundet", en: "Notarised" },
      form: milestoneForms.notarised,
      next: { turn: "founder", days: 14 },
      news({ passed }) {
        const day = formatDay((passed as PassedMilestones).notarised?.notarisedOn ?? "");
        return {
          de: `Die Gründung wurde am ${day} beurkundet. Eröffnen Sie jetzt das Geschäftskonto und leisten Sie die Einlagen. Ab diesem Tag läuft auch die Monatsfrist für das Finanzamt.`,
          en: `The deed was signed on ${day}. Now open the business account and make the contributions. The month for notifying the tax office also runs from that day.`,
        };
      },
    },
    {
      id: "deposited",
      label: { de: "Kapital eingezahlt", en: "Capital deposited" },
      next: { turn: "outside", days: 14 },
      news: () => ({
        de: "Die Einlagen sind nachgewiesen. Als Nächstes meldet der Notar das Unternehmen zum Handelsregister an. Zahlen Sie nur die Rechnung der Justizkasse: Falsche „Registerrechnungen“ kommen oft in diesen Tagen.",
        en: "We have proof of the contributions. Next, the notary files the company for the commercial register. Pay only the bill from the court's cashier: fake “register invoices” often arrive around now.",
      }),
    },
    {
      id: "registered",
      label: { de: "Eingetragen", en: "Registered" },
      form: milestoneForms.registered,
      next: { turn: "staff", days: 7 },
      news({ passed }) {
        const { registerCourt, registerNumber } = (passed as PassedMilestones).registered ?? {};
        return {
          de: `Das Unternehmen ist eingetragen: ${registerCourt}, ${registerNumber}. Der Zusatz „i.G.“ entfällt. Melden Sie jetzt die wirtschaftlich Berechtigten an das Transparenzregister.`,
          en: `The company is registered: ${registerCourt}, ${registerNumber}. Drop “i.G.” from its name, and report the beneficial owners to the transparency register now.`,
        };
      },
    },
    {
      id: "completed",
      label: { de: "Abgeschlossen", en: "Completed" },
      form: milestoneForms.completed,
      news: () => ({
        de: "Unsere Arbeit an Ihrer Gründung ist abgeschlossen. Ihr Fahrplan zeigt, ob für Sie noch etwas offen ist.",
        en: "Our work on your incorporation is complete. Your roadmap shows whether anything is left for you to do.",
      }),
    },
  ],

  async findRecipients(tx, text) {
    const found = await searchNotaries(tx, text, 6);
    return found.map(({ name, email, postcode, city }) => ({ name, email, detail: `${postcode} ${city}` }));
  },

  check: ({ notarised, registered }: PassedMilestones) =>
    checkEntryDate(notarised?.notarisedOn, registered?.registeredOn),

  async onProgress(context, passed) {
    await carryFacts(context, { passed });
  },

  whyFinal: async ({ company }) =>
    company.isNotarised || company.isRegistered
      ? {
          de: "Die Gründung ist beurkundet. Ändern lässt sie sich nur noch beim Notar.",
          en: "The deed has been signed. Only a notary can change it now.",
        }
      : undefined,
} satisfies Desk;
