import type { Check } from "@prokura/core";
import { adviserRules, elsterLimitRules, payrollRules, vatRules } from "../../registrations/tax";
import { filerOf } from "../facts";
import type { FreelancerTax } from "../sections";
import { businessRules, placeRules } from "./business";
import { dateRules } from "./dates";
import { householdRules } from "./household";
import { bookkeepingRules, estimateRules, methodRules } from "./profit";
import { dutyRules, professionRules } from "./work";

export const checks: Check<FreelancerTax>[] = [
  professionRules,
  dutyRules,
  dateRules,
  householdRules,
  placeRules,
  businessRules,
  adviserRules,
  bookkeepingRules,
  estimateRules,
  methodRules,
  (answers) => payrollRules(answers, filerOf(answers)),
  (answers, today) => vatRules(answers, filerOf(answers), today),
  elsterLimitRules,
];
