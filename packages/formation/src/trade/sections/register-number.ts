import { type Field, type FieldDeclaration, refuse, type Surroundings, typedText } from "@prokura/core";
import { hrbNumber } from "../../incorporation/hrb-number";

const isMerchant = (around: Surroundings): boolean => around.answer("legalForm") === "soleTrader";

/** A company stands in section B of the register, a sole merchant in section A (§ 3 HRV). */
export function registerNumber(declaration: FieldDeclaration<string>): Field<string> {
  const ofCompany = hrbNumber(declaration);
  return {
    ...ofCompany,
    holds: (number, around) => number.startsWith(isMerchant(around) ? "HRA" : "HRB"),
    read(given, around) {
      if (!isMerchant(around)) return ofCompany.read(given, around);
      const number = typedText(given).replace(/^H\.? ?R\.? ?A\.?/i, "");
      if (/^H\.? ?R/i.test(number)) {
        refuse("notHra", {
          de: "HRB-Nummern haben Kapitalgesellschaften. Eingetragene Kaufleute stehen in Abteilung A: HRA.",
          en: "HRB numbers belong to limited companies. A registered sole merchant is in section A: HRA.",
        });
      }
      return ofCompany.read(number, around).replace("HRB", "HRA");
    },
  };
}
