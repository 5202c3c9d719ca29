import type { Note } from "@prokura/core";
import type { FreelancerTax } from "../sections";

export function* householdRules(answers: FreelancerTax): Generator<Note> {
  const { person, spouse } = answers;
  if (spouse.taxId && spouse.taxId === person.taxId) {
    yield {
      code: "sameTaxId",
      level: "blocks",
      at: "spouse.taxId",
      fixes: ["person.taxId"],
      message: {
        de: "Sie haben für beide dieselbe IdNr. angegeben. Jeder Mensch hat seine eigene; auf einem gemeinsamen Steuerbescheid stehen beide.",
        en: "You have given the same tax ID for both of you. Each person has their own, and a joint tax assessment shows both.",
      },
    };
  }
  if (!person.maritalStatus || person.maritalStatus === "married") return;
  for (const key of ["otherIncome", "deductions"] as const) {
    for (const { id, whose } of answers[key]) {
      if (whose !== "spouse") continue;
      yield {
        code: "amountWithoutSpouse",
        level: "blocks",
        at: `${key}.${id}.whose`,
        fixes: ["person.maritalStatus"],
        message: {
          de: "Beträge eines Partners gehören nur hierher, wenn Sie verheiratet und nicht getrennt sind. Entfernen Sie den Eintrag oder berichtigen Sie den Familienstand.",
          en: "A partner's amounts belong here only if you are married and not separated. Remove the entry, or correct your marital status.",
        },
      };
    }
  }
}
