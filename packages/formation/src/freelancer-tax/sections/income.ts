import { field, section } from "@prokura/core";
import { updateIncome } from "./edits";

export const income = section({
  title: { de: "Erwartete Einkünfte", en: "Expected income" },
  intro: {
    de: "Aus diesen Schätzungen berechnet das Finanzamt Ihre Vorauszahlungen. Sie können sie später anpassen lassen.",
    en: "The tax office works out your advance payments from these estimates. You can have them adjusted later.",
  },
  update: updateIncome,
  fields: {
    profitFoundingYear: field.estimate({
      mayBeLoss: true,
      label: { de: "Gewinn im Gründungsjahr", en: "Profit founding year" },
      question: {
        de: "Welchen Gewinn erwarten Sie vom Beginn bis zum 31. Dezember?",
        en: "What profit do you expect from the start until 31 December?",
      },
      help: {
        de: "Einnahmen minus Ausgaben, ein Verlust mit Minuszeichen. Zu hoch geschätzt zahlen Sie zu viel voraus, zu niedrig später nach.",
        en: "Receipts less expenses, with a minus sign for a loss. Too high and you overpay in advance; too low and you pay the rest later.",
      },
      cues: ["gewinn", "profit"],
    }),
    profitNextYear: field.estimate({
      mayBeLoss: true,
      label: { de: "Gewinn im Folgejahr", en: "Profit next year" },
      question: {
        de: "Welchen Gewinn erwarten Sie im Jahr darauf?",
        en: "What profit do you expect in the year after?",
      },
      help: {
        de: "Danach richten sich die Vorauszahlungen bis zum ersten Steuerbescheid.",
        en: "Advance payments follow it until your first tax assessment.",
      },
    }),
    hasOtherIncome: field.yesNo({
      label: { de: "Weitere Einkünfte", en: "Has other income" },
      question: {
        de: "Gibt es in diesen beiden Jahren weitere Einkünfte, etwa Gehalt, Miete oder Rente?",
        en: "Is there other income in these two years, such as a salary, rent or a pension?",
      },
      help: {
        de: "Der Steuersatz hängt von allen Einkünften ab, bei Verheirateten auch von denen des Partners.",
        en: "Your tax rate depends on all income, and if you are married on your spouse's too.",
      },
      forModel: "The spouse's too",
    }),
    hasDeductions: field.yesNo({
      label: { de: "Abzüge angeben", en: "Has deductions" },
      question: {
        de: "Möchten Sie Abzüge angeben, etwa Krankenversicherung oder einbehaltene Lohnsteuer?",
        en: "Would you like to state deductions, such as health insurance or wage tax withheld?",
      },
      help: { de: "Sie senken die Vorauszahlungen.", en: "They lower the advance payments." },
    }),
  },
});

export const profit = section({
  title: { de: "Gewinnermittlung", en: "Working out the profit" },
  update: updateIncome,
  fields: {
    method: field.choice({
      label: { de: "Art der Gewinnermittlung", en: "Profit method" },
      question: { de: "Wie ermitteln Sie Ihren Gewinn?", en: "How will you work out your profit?" },
      help: {
        de: "Das bestimmt, welche Aufzeichnungen das Finanzamt von Ihnen erwartet.",
        en: "It decides which records the tax office expects of you.",
      },
      cues: ["gewinnermittlung"],
      options: {
        cashBasis: {
          label: { de: "Einnahmenüberschussrechnung (EÜR)", en: "Cash basis (EÜR)" },
          help: {
            de: "Einnahmen minus Ausgaben, wenn das Geld fließt. Der einfache und übliche Weg.",
            en: "Receipts less expenses, as the money moves. The simple and usual way.",
          },
          cues: ["eür", "euer", "einnahmenüberschussrechnung", "einnahmen-überschuss-rechnung", "cash basis"],
        },
        balanceSheet: {
          label: { de: "Bilanz", en: "Balance sheet" },
          help: {
            de: "Doppelte Buchführung mit Eröffnungsbilanz und Inventur. Für größere Gewerbe Pflicht, sonst freiwillig.",
            en: "Double-entry books with an opening balance sheet and stocktaking. A duty for larger trades, and otherwise a choice.",
          },
          cues: ["bilanzierung", "betriebsvermögensvergleich", "doppelte buchführung"],
        },
        averageRates: {
          label: { de: "Durchschnittssätze", en: "Average rates" },
          help: {
            de: "Nur für kleine Land- und Forstwirtschaft (§ 13a EStG).",
            en: "For small farms only (§ 13a EStG).",
          },
        },
        other: {
          label: { de: "Sonstige", en: "Other" },
          help: {
            de: "Seltene Fälle wie die Tonnagesteuer (§ 5a EStG).",
            en: "Rare cases such as tonnage tax (§ 5a EStG).",
          },
        },
      },
    }),
    otherMethod: field.text({
      when: { method: "other" },
      label: { de: "Welche Art", en: "Other method" },
      question: {
        de: "Nach welcher Vorschrift ermitteln Sie ihn?",
        en: "Under which rule will you work it out?",
      },
      help: {
        de: "Das Finanzamt prüft, ob sie Ihnen offensteht.",
        en: "The tax office checks that it is open to you.",
      },
    }),
    fiscalYearFrom: field.date({
      optional: true,
      label: { de: "Abweichendes Wirtschaftsjahr ab", en: "Fiscal year from" },
      help: {
        de: "Leer für das Kalenderjahr. Ein anderes dürfen nur Gewerbetreibende im Handelsregister wählen.",
        en: "Leave it empty for the calendar year. Only traders in the commercial register may choose another.",
      },
      forModel: "Only if not the calendar year",
      cues: ["wirtschaftsjahr", "geschäftsjahr", "fiscal year", "financial year"],
    }),
  },
});
