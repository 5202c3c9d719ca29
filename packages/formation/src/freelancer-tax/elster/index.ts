import type { ElsterForm, ElsterMapping } from "@prokura/core";
import {
  address,
  constructionExemption,
  date,
  flag,
  formOf,
  group,
  implied,
  impliedIf,
  type Placing,
  questionnaireSchema,
  repeated,
  text,
  vat,
} from "../../registrations/elster";
import { waivesSmallBusiness } from "../../registrations/tax";
import { deviatingYearFrom, filerOf } from "../facts";
import type { FreelancerTax } from "../sections";
import { general } from "./general";
import { expectedIncome } from "./income";
import { testCase } from "./test-case";

export const freelancerTaxForElster: ElsterMapping<FreelancerTax> = {
  fill: (answers) => ({ schema: questionnaireSchema("EUn"), ...fill(answers) }),
  testCases: (today) => [testCase(today)],
};

const methods = { cashBasis: "01", balanceSheet: "02", averageRates: "03", other: "04" };

function fill(answers: FreelancerTax): Omit<ElsterForm, "schema"> {
  const { office, taxHistory, profit, payroll } = answers;
  return formOf(
    answers,
    office.taxOfficeNumber,
    implied("office.taxOffice", "office.taxOfficeNumber"),
    text("FragebogenTyp", "AUFNTAET"),
    text("Ordnungskriterium/OrdNrArt", taxHistory.hasTaxNumber ? "S" : "O", "taxHistory.hasTaxNumber"),
    general(answers),
    business(answers),
    expectedIncome(answers),
    text("GewinnErmittlgsAngaben/GewinnErmittlung", profit.method && methods[profit.method], "profit.method"),
    date("GewinnErmittlgsAngaben/AbwWJ_ab", deviatingYearFrom(answers), "profit.fiscalYearFrom"),
    constructionExemption(answers),
    impliedIf(!payroll.employees, "payroll.employees"),
    vat(answers, "person", { waives: waivesSmallBusiness(answers, filerOf(answers)) }),
    socialMedia(answers),
  );
}

function business({ work, business, premises, management }: FreelancerTax): Placing[] {
  return group(
    "Betrieb",
    group(
      "Unternehmen",
      text("AbwFirmenname", business.tradeName, "business.tradeName"),
      text("EntsprichtWohnanschrift", business.atHome ? "true" : undefined, "business.atHome"),
      address(premises, "premises"),
    ),
    group("Geschaeftsleitung", address(management, "management")),
    date("BetrBeginn/Betriebsbeginn", work.startsOn, "work.startsOn"),
    group(
      "Gruendungsangaben/GruendungsForm",
      text("GruendungsArt", "1"),
      date("UebertrStichtag", work.startsOn, "work.startsOn"),
    ),
    impliedIf(business.origin === "new", "business.origin"),
    impliedIf(!business.furtherEstablishments, "business.furtherEstablishments"),
    impliedIf(
      (business.cases ?? []).every((one) => one === "managedElsewhere"),
      "business.cases",
    ),
  );
}

function socialMedia({ vatStatus: { cases = [] }, socialMedia }: FreelancerTax): Placing[] {
  // Its place after `Onlinehandel` is from one source, which does not claim to be in order.
  return group(
    "Umsatzsteuer/Influencer",
    impliedIf(
      cases.every((one) => one === "influencer"),
      "vatStatus.cases",
    ),
    flag("InfluencerUmsatz", cases.includes("influencer"), "vatStatus.cases"),
    repeated("Plattform", socialMedia, ({ id, platform, account }) => [
      text("NamePlattform", platform, `socialMedia.${id}.platform`),
      text("NameAccount", account, `socialMedia.${id}.account`),
    ]),
  );
}
