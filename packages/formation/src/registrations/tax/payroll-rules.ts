import { formatDay, formatEuros, type Note, type Text } from "@prokura/core";
import { type WageTaxPeriod, wageTaxLaw, wageTaxPeriod } from "../../law/wage-tax";
import type { Filer } from "./filer";
import type { PayrollAnswers } from "./payroll";

const periodWords: Record<WageTaxPeriod, Text> = {
  yearly: { de: "jährlich", en: "yearly" },
  quarterly: { de: "vierteljährlich", en: "quarterly" },
  monthly: { de: "monatlich", en: "monthly" },
};

export function* payrollRules({ payroll }: PayrollAnswers, { startsOn }: Filer): Generator<Note> {
  const { employees = 0, wagesFrom, yearlyWageTax } = payroll;
  for (const name of ["related", "miniJobs"] as const) {
    const count = payroll[name] ?? 0;
    if (count <= employees) continue;
    yield {
      code: "moreThanAllStaff",
      level: "blocks",
      at: `payroll.${name}`,
      fixes: ["payroll.employees"],
      message: {
        de: `${count} sind mehr als alle Beschäftigten zusammen (${employees}). Berichtigen Sie eine der beiden Zahlen.`,
        en: `${count} is more than all employees together (${employees}). Correct one of the two figures.`,
      },
    };
  }
  if (wagesFrom && startsOn && wagesFrom < startsOn) {
    yield {
      code: "wagesBeforeStart",
      level: "warns",
      at: "payroll.wagesFrom",
      message: {
        de: `Die Löhne beginnen vor der Tätigkeit (${formatDay(startsOn)}). Prüfen Sie beide Daten: Auch Vorbereitungen zählen als Beginn.`,
        en: `Wages begin before the business does (${formatDay(startsOn)}). Check both dates: preparations count as the start too.`,
      },
    };
  }
  if (yearlyWageTax !== undefined) {
    const period = wageTaxPeriod(yearlyWageTax);
    const [yearly, quarterly] = [wageTaxLaw.yearlyUpTo, wageTaxLaw.quarterlyUpTo].map((limit) =>
      formatEuros(limit),
    );
    yield {
      code: `wageTaxPeriod.${period}`,
      level: "informs",
      at: "payroll.yearlyWageTax",
      message: {
        de: `Damit melden Sie die Lohnsteuer ${periodWords[period].de} an. Bis ${yearly} im Jahr genügt jährlich, bis ${quarterly} vierteljährlich (§ 41a Abs. 2 EStG).`,
        en: `You will then file wage tax returns ${periodWords[period].en}. Up to ${yearly} a year, yearly is enough, and up to ${quarterly}, quarterly (§ 41a (2) EStG).`,
      },
    };
  }
}
