import type { AnswersOf } from "@prokura/core";
import {
  adviserSections,
  bankSection,
  establishmentSections,
  payrollSections,
  vatSections,
} from "../../registrations/tax";
import { capital, links } from "./capital";
import { company, management, office } from "./company";
import { updateCompany, updateFinancials, updatePeople, updateVatAndBank } from "./edits";
import { founding } from "./founding";
import { directors, shareholders, trust } from "./people";
import { prepayments } from "./prepayments";

export const sections = {
  company,
  management,
  ...establishmentSections(updateCompany, "company.furtherEstablishments"),
  office,
  founding,
  capital,
  links,
  shareholders,
  trust,
  directors,
  ...adviserSections(updatePeople),
  prepayments,
  ...payrollSections(updateFinancials, "company"),
  ...vatSections(updateVatAndBank, "company"),
  bank: bankSection(updateVatAndBank),
};

export type CorporateTax = AnswersOf<typeof sections>;
export type Shareholder = CorporateTax["shareholders"][number];
export type Director = CorporateTax["directors"][number];
