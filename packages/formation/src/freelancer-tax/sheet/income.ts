import type { FilingPart, FilingRow } from "@prokura/core";
import { dateRow, eurosRow, part, textRow } from "../../registrations/tax";
import { type AmountKind, amountsOf, deviatingYearFrom } from "../facts";
import type { FreelancerTax } from "../sections";

/** In the order of the form. */
const lineWords: Record<AmountKind, string> = {
  farming: "Einkünfte aus Land- und Forstwirtschaft",
  trade: "Einkünfte aus Gewerbebetrieb",
  liberalProfession: "Einkünfte aus selbständiger Arbeit",
  employment: "Einkünfte aus nichtselbständiger Arbeit",
  capital: "Einkünfte aus Kapitalvermögen",
  letting: "Einkünfte aus Vermietung und Verpachtung",
  other: "Sonstige Einkünfte",
  specialExpenses: "Sonderausgaben",
  taxWithheld: "Steuerabzugsbeträge",
};

const columns = [
  ["foundingYear", "self", "Jahr der Betriebseröffnung, Steuerpflichtige(r)"],
  ["foundingYear", "spouse", "Jahr der Betriebseröffnung, Ehegatte"],
  ["nextYear", "self", "Folgejahr, Steuerpflichtige(r)"],
  ["nextYear", "spouse", "Folgejahr, Ehegatte"],
] as const;

function amountRows(answers: FreelancerTax, kind: AmountKind): FilingRow[] {
  return columns.flatMap(([year, whose, label]) => {
    const amounts = amountsOf(answers, kind, whose);
    return eurosRow(label, amounts?.[year], amounts?.paths[year]);
  });
}

const methodWords = {
  cashBasis: "Einnahmenüberschussrechnung",
  balanceSheet: "Betriebsvermögensvergleich (Bilanz)",
  averageRates: "Gewinnermittlung nach Durchschnittssätzen",
  other: "Sonstige",
};

export function incomeParts(answers: FreelancerTax): FilingPart[] {
  const { method, otherMethod } = answers.profit;
  return [
    ...Object.entries(lineWords).flatMap(([kind, words]) =>
      part(`Vorauszahlungen: ${words}`, amountRows(answers, kind as AmountKind)),
    ),
    ...part(
      "Angaben zur Gewinnermittlung",
      textRow("Gewinnermittlungsart", method && methodWords[method], "profit.method"),
      textRow("Sonstige Art", otherMethod, "profit.otherMethod"),
      dateRow(
        "Beginn des abweichenden Wirtschaftsjahres",
        deviatingYearFrom(answers),
        "profit.fiscalYearFrom",
      ),
    ),
  ];
}
