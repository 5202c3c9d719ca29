import { euros, group, implied, impliedIf, type Placing } from "../../registrations/elster";
import { type AmountKind, amountsOf } from "../facts";
import type { FreelancerTax } from "../sections";

/** The lines that are known, and only in the owner's column. */
const lines: [string, AmountKind][] = [
  ["EinkGewBetr", "trade"],
  ["EinkSelbst", "liberalProfession"],
  ["EinkVermVerp", "letting"],
];

export function expectedIncome(answers: FreelancerTax): Placing[] {
  return group(
    "FestsetzungsAngaben/VoraussichtlicheEinkuenfte",
    implied("work.legalForm", "income.hasOtherIncome"),
    ...lines.map(([element, kind]) => group(element, line(answers, kind))),
    impliedIf(!answers.income.hasDeductions, "income.hasDeductions"),
  );
}

function line(answers: FreelancerTax, kind: AmountKind): Placing[] {
  const total = amountsOf(answers, kind, "self");
  if (!total) return [];
  const addedUp = answers.otherIncome
    .filter((item) => item.kind === kind && item.whose === "self")
    .flatMap(({ id }) =>
      ["kind", "whose", "foundingYear", "nextYear"].map((key) => `otherIncome.${id}.${key}`),
    );
  return [
    ...euros("GruendJahrA", total.foundingYear, total.paths.foundingYear),
    ...euros("FolgeJahrA", total.nextYear, total.paths.nextYear),
    ...implied(...addedUp),
  ];
}
