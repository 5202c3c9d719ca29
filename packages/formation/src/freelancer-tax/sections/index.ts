import { type AnswersOf, section } from "@prokura/core";
import { taxOfficeFields } from "../../registrations/offices";
import {
  adviserSections,
  establishmentSections,
  payrollSections,
  vatSections,
} from "../../registrations/tax";
import { bank, businessBank } from "./accounts";
import { deductions, otherIncome } from "./amounts";
import { business, management, premises } from "./business";
import { updateActivity, updateIncome, updatePerson, updateVat } from "./edits";
import { earlierHome, taxHistory } from "./history";
import { income, profit } from "./income";
import { person } from "./person";
import { register } from "./register";
import { earlierBusinesses, group, predecessor, taxGroup } from "./related";
import { spouse, spouseHome } from "./spouse";
import { socialMedia, vatStatus } from "./vat-status";
import { work } from "./work";

const office = section({
  title: { de: "Finanzamt", en: "Tax office" },
  intro: {
    de: "Zuständig ist das Finanzamt Ihres Wohnsitzes (§ 19 AO).",
    en: "The tax office where you live is responsible (§ 19 AO).",
  },
  update: updatePerson,
  fields: taxOfficeFields,
});

export const sections = {
  work,
  person,
  earlierHome,
  taxHistory,
  spouse,
  spouseHome,
  business,
  premises,
  management,
  ...establishmentSections(updateActivity, "business.furtherEstablishments"),
  register,
  predecessor,
  earlierBusinesses,
  group,
  office,
  ...adviserSections(updatePerson),
  income,
  otherIncome,
  deductions,
  profit,
  ...payrollSections(updateIncome, "person"),
  vatStatus,
  taxGroup,
  socialMedia,
  ...vatSections(updateVat, "person"),
  bank,
  businessBank,
};

export type FreelancerTax = AnswersOf<typeof sections>;
