import type { Text } from "@prokura/core/pure";
import type { ProfitView } from "./profit";

export const profitBasis: Record<ProfitView, Text> = {
  cash: {
    de: "Nach Zahlung: Einnahmen und Ausgaben zählen an dem Tag, an dem das Geld fließt, mit Umsatzsteuer. So dürfen Freiberufler und kleinere Einzelunternehmen ihren Gewinn ermitteln (EÜR, § 4 Abs. 3 EStG).",
    en: "By cash: income and expenses count on the day the money moves, VAT included. Freelancers and smaller sole traders may work out their profit this way (EÜR, § 4(3) EStG).",
  },
  booked: {
    de: "Nach Rechnung: Einnahmen und Ausgaben zählen am Tag der Rechnung, bezahlt oder nicht, ohne Umsatzsteuer. Eine GmbH oder UG muss bilanzieren und darf nicht nach Zahlung rechnen (§ 242 HGB).",
    en: "By invoice: income and expenses count on the day of the invoice, paid or not, without VAT. A GmbH or UG must keep a balance sheet and may not count by cash (§ 242 HGB).",
  },
};

export const notInProfit: Record<ProfitView, Text[]> = {
  cash: [
    {
      de: "Noch nicht enthalten: Abschreibungen, die Kürzung von Bewirtungen auf 70 % und die Zehn-Tage-Regel am Jahreswechsel. Die Zeilen sind nicht die der Anlage EÜR.",
      en: "Not in it yet: depreciation, the cut of business meals to 70%, and the ten-day rule at the turn of the year. The lines are not those of Anlage EÜR.",
    },
    {
      de: "Privates, Darlehen, Einkommen- und Gewerbesteuer ändern den Gewinn nicht.",
      en: "Private items, loans, income tax and trade tax do not change the profit.",
    },
  ],
  booked: [
    {
      de: "Noch nicht enthalten: Abschreibungen, Rückstellungen, Abgrenzungen und Warenbestand. Bewirtungen zählen voll, obwohl nur 70 % die Steuer mindern. Das ist kein Jahresabschluss.",
      en: "Not in it yet: depreciation, provisions, accruals and stock. Business meals count in full, though only 70% lower the tax. These are not annual accounts.",
    },
  ],
};

export const sheetWords = {
  total: { de: "Summe", en: "Total" },
  month: { de: "Monat", en: "Month" },
  line: { de: "Posten", en: "Item" },
  missing: { de: "Nicht in diesen Zahlen", en: "Not in these figures" },
  empty: { de: "Hier ist noch nichts gebucht.", en: "Nothing has been booked here yet." },
} satisfies Record<string, Text>;
