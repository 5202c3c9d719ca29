import type { Text } from "@prokura/core/pure";

interface StepWords {
  title: Text;
  hint: Text;
  /** Both are absent where the opening's own page and action do it. */
  path?: string;
  action?: string;
}

/** In the order in which they are best taken. */
export const stepWords = {
  start: {
    title: { de: "Startdatum", en: "Start date" },
    hint: {
      de: "Am einfachsten ist der erste Tag eines Quartals oder Jahres.",
      en: "The first day of a quarter or a year is easiest.",
    },
  },
  settings: {
    title: { de: "Steuereinstellungen", en: "Tax settings" },
    hint: {
      de: "Kleinunternehmer, Soll oder Ist, monatlich oder vierteljährlich.",
      en: "Kleinunternehmer, Soll or Ist, monthly or quarterly.",
    },
    path: "/taxes/settings",
    action: "tax.update_settings",
  },
  returns: {
    title: { de: "Abgegebene Voranmeldungen", en: "VAT returns already filed" },
    hint: {
      de: "Bis wann Sie anderswo abgegeben haben, und was davon noch zu zahlen war.",
      en: "Up to when you filed elsewhere, and what was still to pay for that.",
    },
  },
  unfiled: {
    title: { de: "Erste Voranmeldung hier", en: "First VAT return here" },
    hint: {
      de: "Sie beginnt vor dem Start. Umsätze mit dem Ausland brauchen ihre Belege.",
      en: "It begins before the start. Dealings with other countries need their documents.",
    },
  },
  turnover: {
    title: { de: "Bisheriger Umsatz", en: "Turnover so far" },
    hint: { de: "Für die Kleinunternehmergrenzen.", en: "For the Kleinunternehmer limits." },
  },
  clients: {
    title: { de: "Kunden", en: "Clients" },
    hint: { de: "Aus einer Tabelle.", en: "From a spreadsheet." },
    path: "/clients/import",
    action: "client.import",
  },
  invoices: {
    title: { de: "Frühere Rechnungen", en: "Earlier invoices" },
    hint: {
      de: "Mindestens die, die am Start offen waren.",
      en: "At least those that were open at the start.",
    },
    path: "/invoices/import",
    action: "invoice.import",
  },
  bills: {
    title: { de: "Offene Eingangsrechnungen", en: "Open bills" },
    hint: { de: "Was Sie am Start noch zu zahlen hatten.", en: "What you still had to pay at the start." },
    path: "/bills",
    action: "bill.create",
  },
  expenses: {
    title: { de: "Frühere Ausgaben", en: "Earlier expenses" },
    hint: { de: "Aus Ihrer Ausgabenliste.", en: "From your expense spreadsheet." },
    path: "/bank/imports/expenses",
    action: "bank.import_statement",
  },
  assets: {
    title: { de: "Anlagen", en: "Assets" },
    hint: {
      de: "Was noch abgeschrieben wird, mit dem Tag des Kaufs.",
      en: "What is still being depreciated, with the day it was bought.",
    },
    path: "/ledger/assets",
    action: "asset.create",
  },
  statements: {
    title: { de: "Kontoauszüge", en: "Bank statements" },
    hint: {
      de: "Ab dem Startdatum. Sie dürfen weiter zurückreichen. Dort übernehmen Sie auch eine Ausgabenliste aus Excel.",
      en: "From the start date. They may reach further back. An expense list from Excel comes in there too.",
    },
    path: "/bank/imports",
    action: "bank.import_statement",
  },
  accounts: {
    title: { de: "Konten und Kasse", en: "Accounts and cash" },
    hint: {
      de: "Der Stand am Abend vor dem Start. Ein Soll mit Minus.",
      en: "Each balance on the evening before the start. Overdrawn takes a minus.",
    },
  },
  balances: {
    title: { de: "Weitere Bestände", en: "Other balances" },
    hint: {
      de: "Darlehen, Kautionen und was sonst in Ihren Büchern stand. Ohne offene Rechnungen und Anlagen.",
      en: "Loans, deposits and whatever else your books held. Leave out open invoices, bills and assets.",
    },
  },
  totals: {
    title: { de: "Das Jahr bis zum Start", en: "The year up to the start" },
    hint: {
      de: "Alle Einnahmen und Ausgaben als Summen, netto, damit der Jahresgewinn vollständig ist. Was Sie als Beleg nachholen, zählt nicht doppelt.",
      en: "All income and expenses as totals, net, so that the year's profit is whole. What you bring in as documents does not count twice.",
    },
  },
} satisfies Record<string, StepWords>;

export type StepId = keyof typeof stepWords;

export const stepStatusWords = {
  done: { de: "Erledigt", en: "Done" },
  open: { de: "Offen", en: "Open" },
  optional: { de: "Bei Bedarf", en: "If needed" },
  later: { de: "Nach dem Startdatum", en: "After the start date" },
} satisfies Record<string, Text>;
