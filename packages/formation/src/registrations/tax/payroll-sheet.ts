import type { FilingPart } from "@prokura/core";
import type { FilerKind } from "./filer";
import type { PayrollAnswers } from "./payroll";
import { addressRows, dateRow, eurosRow, part, textRow } from "./rows";

export function payrollParts({ payroll, payrollSite }: PayrollAnswers, kind: FilerKind): FilingPart[] {
  if (!payroll.employees) return [];
  const related = kind === "company" ? "Gesellschafter oder deren Ehegatten" : "Familienangehörige";
  return [
    ...part(
      "Angaben zur Anmeldung und Abführung der Lohnsteuer",
      textRow("Zahl der Arbeitnehmer", payroll.employees, "payroll.employees"),
      textRow(`davon ${related}`, payroll.related, "payroll.related"),
      textRow("davon geringfügig Beschäftigte", payroll.miniJobs, "payroll.miniJobs"),
      dateRow("Beginn der Lohnzahlungen", payroll.wagesFrom, "payroll.wagesFrom"),
      eurosRow("Voraussichtliche Lohnsteuer im Kalenderjahr", payroll.yearlyWageTax, "payroll.yearlyWageTax"),
    ),
    ...part("Lohnsteuerliche Betriebsstätte", addressRows(payrollSite, "payrollSite")),
  ];
}
