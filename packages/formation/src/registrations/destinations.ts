import type { Text } from "@prokura/core";
import type { Filing } from "@prokura/db";

interface Destination {
  office: Text;
  /** Tax software has to state its scope and limits prominently (§ 87c(1), (2) AO). */
  limits: Text[];
  retention: { years: number; basis: string };
  /** On every page of the sheet. */
  notTheFiling: string;
}

export const destinations: Record<Filing["goesTo"], Destination> = {
  taxOffice: {
    office: { de: "Finanzamt", en: "Tax office" },
    limits: [
      {
        de: "Prokura bereitet nur den Fragebogen zur steuerlichen Erfassung vor, für eine UG, eine GmbH oder eine Einzelperson. Personengesellschaften, Vereine und Gesellschaften ausländischen Rechts deckt es nicht ab.",
        en: "Prokura prepares only the tax registration questionnaire, for a UG, a GmbH or one person. It does not cover partnerships, associations or companies under foreign law.",
      },
      {
        de: "Es prüft, ob Ihre Angaben vollständig sind und zueinander passen, nicht, ob sie stimmen. Die Hinweise zu den Folgen sind allgemein und keine Steuerberatung.",
        en: "It checks that your answers are complete and consistent, not that they are true. What it says of the consequences is general, and is not tax advice.",
      },
      {
        de: "Das amtliche Formular kann sich geändert haben oder mehr fragen. Es gilt, was dort steht.",
        en: "The official form may have changed, or may ask more. Where the two differ, the official form counts.",
      },
    ],
    // Other records that matter for taxation.
    retention: { years: 6, basis: "§ 147 Abs. 1 Nr. 5, Abs. 3 AO" },
    notTheFiling: "Ausfüllhilfe für Mein ELSTER. Kein amtlicher Vordruck und kein Nachweis der Abgabe.",
  },
  tradeOffice: {
    office: { de: "Gewerbeamt", en: "Trade office" },
    limits: [
      {
        de: "Prokura bereitet nur die Anmeldung des Gewerbes vor. Es beantragt keine Erlaubnis und keine Eintragung in die Handwerksrolle.",
        en: "Prokura prepares only the registration of the trade. It does not apply for a licence or for an entry in the register of crafts.",
      },
      {
        de: "Es prüft, ob Ihre Angaben vollständig sind und zueinander passen, nicht, ob sie stimmen. Ihre Gemeinde kann ihr eigenes Formular und weitere Nachweise verlangen.",
        en: "It checks that your answers are complete and consistent, not that they are true. Your municipality may require its own form and further documents.",
      },
    ],
    retention: { years: 6, basis: "§ 147 Abs. 1 Nr. 5, Abs. 3 AO" },
    notTheFiling: "Ausfüllhilfe für die Gewerbeanmeldung. Kein amtlicher Vordruck und kein Gewerbeschein.",
  },
};
