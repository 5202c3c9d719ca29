import { formatDay, type Text } from "@prokura/core";
import { itemsPath } from "../../../ledger/selection";
import { type Period, periodName } from "../../../periods/period";
import { ledgerFields } from "../kennzahlen";
import type { EuSales, EuSalesRow } from "./sales";

export const euKindWords: Record<EuSalesRow["kind"], Text> = {
  goods: { de: "Waren", en: "Goods" },
  services: { de: "Leistungen", en: "Services" },
};

export const euTotalWords: Record<EuSalesRow["kind"], Text> = {
  goods: { de: "Waren zusammen (Kz 41)", en: "All goods (Kz 41)" },
  services: { de: "Leistungen zusammen (Kz 21)", en: "All services (Kz 21)" },
};

export function euItemsPath(period: Period, kind: EuSalesRow["kind"]): string {
  return itemsPath("soll", period, ledgerFields[kind === "goods" ? 41 : 21].selection, "credit");
}

export function euSalesTitle(period: Period): Text {
  const { de, en } = periodName(period);
  return { de: `Zusammenfassende Meldung ${de}`, en: `EC sales list ${en}` };
}

/** What is to be done with it. */
export function euSalesWords({ dueOn, rows, isSmallBusiness }: EuSales): Text {
  if (dueOn) {
    return {
      de: `Fällig am ${formatDay(dueOn)}, auch mit Dauerfristverlängerung. Prokura gibt sie nicht ab: Das tun Sie in Mein ELSTER oder im Online-Portal des Bundeszentralamts für Steuern.`,
      en: `Due on ${formatDay(dueOn)}, even with the extension for VAT returns. Prokura does not file it: you do that in Mein ELSTER or the online portal of the Federal Central Tax Office.`,
    };
  }
  if (isSmallBusiness) {
    return {
      de: "Als Kleinunternehmer geben Sie keine Zusammenfassende Meldung ab (§ 18a Abs. 4 UStG).",
      en: "As a Kleinunternehmer you hand in no EC sales list (§ 18a(4) UStG).",
    };
  }
  return rows.length === 0
    ? {
        de: "In diesem Zeitraum gibt es keine Umsätze mit EU-Unternehmen. Eine Nullmeldung ist nicht nötig.",
        en: "There are no sales to EU businesses in this period. No nil report is needed.",
      }
    : {
        de: "Das ist eine Übersicht über mehrere Meldezeiträume. Jeder wird einzeln gemeldet.",
        en: "This is an overview of several periods. Each is reported by itself.",
      };
}
