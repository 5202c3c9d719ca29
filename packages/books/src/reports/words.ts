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
      de: "Bewirtungen zählen zu 70 %. Eine Umsatzsteuer-Vorauszahlung, die bis zum 10. Januar fällig und gezahlt ist, zählt am 31. Dezember (§ 11 EStG).",
      en: "Business meals count at 70%. A VAT prepayment that is due and paid by 10 January counts on 31 December (§ 11 EStG).",
    },
    {
      de: "Privates, Darlehen, Einkommen- und Gewerbesteuer ändern den Gewinn nicht.",
      en: "Private items, loans, income tax and trade tax do not change the profit.",
    },
  ],
  booked: [
    {
      de: "Rückstellungen, Abgrenzungen und Warenbestand sind nur enthalten, soweit Sie sie gebucht haben. Auch nicht abziehbare Ausgaben sind hier Kosten. Das ist kein Jahresabschluss.",
      en: "Provisions, accruals and stock are in it only as far as you have booked them. Costs that are not deductible count here too. These are not annual accounts.",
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
