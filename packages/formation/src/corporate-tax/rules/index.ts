import type { Check } from "@prokura/core";
import { nominalSumRule } from "../../incorporation/rules/capital";
import { adviserRules, elsterLimitRules, payrollRules, vatRules } from "../../registrations/tax";
import { filerOf } from "../derived";
import type { CorporateTax } from "../sections";
import { capitalRules, contributionRule, paidInRules } from "./capital";
import { officeRules } from "./company";
import { estimateRules } from "./estimates";
import { dateRules, deadlineRule, fiscalYearRules } from "./founding";
import { directorRules, identityRules } from "./people";

export const checks: Check<CorporateTax>[] = [
  officeRules,
  dateRules,
  deadlineRule,
  fiscalYearRules,
  capitalRules,
  paidInRules,
  contributionRule,
  nominalSumRule,
  identityRules,
  directorRules,
  adviserRules,
  estimateRules,
  (answers) => payrollRules(answers, filerOf(answers)),
  (answers, today) => vatRules(answers, filerOf(answers), today),
  elsterLimitRules,
];
