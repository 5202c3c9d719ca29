import type { Text } from "@prokura/core/pure";

export const foundingPath = "/ledger/founding";

export const foundingWords = {
  title: { de: "Gründung", en: "Founding" },
  record: { de: "Gründung erfassen", en: "Record the founding" },
  openingSheet: { de: "Eröffnungsbilanz", en: "Opening balance sheet" },
  paidIn: { de: "Eingezahlt", en: "Paid in" },
  owed: { de: "Noch einzuzahlen", en: "Still to be paid in" },
  borne: { de: "Gründungskosten der Gesellschaft", en: "Founding costs that the company bears" },
  excess: { de: "Bleibt bei den Gründern", en: "Stays with the founders" },
  notRecorded: {
    de: "Die Gründung ist in den Büchern noch nicht erfasst. Bis dahin zählt nur eingezahltes Kapital, und die Gesellschaft trägt alle Gründungskosten.",
    en: "The founding is not in the books yet. Until it is, only capital that was paid in counts, and the company bears all founding costs.",
  },
  notFiled: {
    de: "Prokura reicht die Eröffnungsbilanz nicht ein. Das Finanzamt verlangt sie elektronisch als E-Bilanz (§ 5b EStG); das geht über Ihre Steuerberatung oder ein Programm dafür.",
    en: "Prokura does not file the opening balance sheet. The tax office wants it electronically as an E-Bilanz (§ 5b EStG), which your tax advisor or a program for it can send.",
  },
} satisfies Record<string, Text>;
