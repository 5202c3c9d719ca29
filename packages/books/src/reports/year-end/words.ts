import type { Text } from "@prokura/core/pure";
import type { ProfitView } from "../profit";

export const noAnnualReturn: Record<ProfitView, Text> = {
  cash: {
    de: "Prokura gibt keine Jahreserklärung ab. Anlage EÜR, Einkommensteuer- und Umsatzsteuererklärung reichen Sie selbst in Mein ELSTER ein, oder Ihre Steuerberatung tut es.",
    en: "Prokura files no annual return. You hand in Anlage EÜR and the returns for income tax and VAT yourself in Mein ELSTER, or your tax advisor does.",
  },
  booked: {
    de: "Prokura gibt keine Jahreserklärung ab und erstellt keinen Jahresabschluss. Abschluss, E-Bilanz, Offenlegung und die Erklärungen zu Körperschaft-, Gewerbe- und Umsatzsteuer übernimmt Ihre Steuerberatung.",
    en: "Prokura files no annual return and draws up no annual accounts. Those, the E-Bilanz, their publication and the returns for corporate tax, trade tax and VAT are for your tax advisor.",
  },
};
