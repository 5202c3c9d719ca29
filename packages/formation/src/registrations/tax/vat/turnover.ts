import { field } from "@prokura/core";

export const turnoverFields = {
  foundingYear: field.estimate({
    label: { de: "Umsatz im Gründungsjahr", en: "Turnover, founding year" },
    question: {
      de: "Wie viel Umsatz erwarten Sie vom Beginn bis zum 31. Dezember?",
      en: "How much turnover do you expect from the start until 31 December?",
    },
    help: {
      de: "Einnahmen ohne Umsatzsteuer, nicht der Gewinn, und nicht aufs Jahr hochgerechnet. Davon hängt ab, was Sie bei der Umsatzsteuer wählen können.",
      en: "Receipts without VAT, not profit, and not scaled to a full year. It decides which VAT options are open to you.",
    },
    forModel: "Net, until 31 Dec, not scaled",
    cues: ["umsatz", "turnover", "revenue"],
  }),
  nextYear: field.estimate({
    label: { de: "Umsatz im Folgejahr", en: "Turnover, next year" },
    question: {
      de: "Wie viel Umsatz erwarten Sie im Jahr darauf?",
      en: "How much turnover do you expect in the year after?",
    },
    help: {
      de: "Eine ehrliche Schätzung genügt. Sie zeigt, wie lange die Kleinunternehmerregelung reichen würde.",
      en: "An honest estimate is enough. It shows how long you could stay a Kleinunternehmer.",
    },
  }),
};
