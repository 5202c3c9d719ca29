import { lastYearOfWaiver } from "@prokura/accounts/law";
import { formatEuros, type Panel, type Report, verbatim } from "@prokura/core";
import type { Filer } from "../filer";
import {
  cashAccountingText,
  crossingSaleText,
  returnsText,
  smallBusinessText,
  waiverText,
} from "./consequences";
import { vatOutlook } from "./outlook";
import type { VatAnswers } from "./sections";

/** Every option with its consequences, before the choice. */
export function vatPanel<Answers extends VatAnswers>(filerOf: (answers: Answers) => Filer): Panel<Answers> {
  return {
    at: "turnover",
    async report(_, { answers }) {
      const outlook = vatOutlook(answers, filerOf(answers));
      if (!outlook) return undefined;
      const { year, limits, turnover, smallBusiness } = outlook;
      const isOpen = smallBusiness !== "endsInFirstYear";
      const room = {
        label: { de: `Spielraum als Kleinunternehmer ${year}`, en: `Room as a Kleinunternehmer in ${year}` },
        value: verbatim(formatEuros(limits.smallBusinessBefore - turnover)),
      };
      const binding = {
        label: { de: "Ein Verzicht bindet bis", en: "A waiver binds until" },
        value: verbatim(`31.12.${lastYearOfWaiver(year)}`),
      };
      return {
        title: { de: "Was aus diesem Umsatz folgt", en: "What follows from this turnover" },
        rows: isOpen ? [room, binding] : [],
        remarks: [
          smallBusinessText(outlook),
          ...(isOpen ? [crossingSaleText(outlook)] : []),
          cashAccountingText(outlook),
          returnsText(outlook),
        ],
      };
    },
  };
}

/** The consequences of what was chosen, for the preview. */
export function vatReports(answers: VatAnswers, filer: Filer): Report[] {
  const outlook = vatOutlook(answers, filer);
  if (!outlook || !answers.vat.scheme) return [];
  const why = outlook.smallBusiness === "endsInFirstYear" ? smallBusinessText : waiverText;
  const texts =
    answers.vat.scheme === "standard" ? [why, returnsText] : [smallBusinessText, crossingSaleText];
  return [
    {
      title: { de: "Was Ihre Wahl bei der Umsatzsteuer bedeutet", en: "What your VAT choice means" },
      remarks: texts.map((text) => text(outlook)),
    },
  ];
}
