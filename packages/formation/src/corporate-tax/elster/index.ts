import type { ElsterForm, ElsterMapping } from "@prokura/core";
import {
  address,
  constructionExemption,
  date,
  euros,
  formOf,
  group,
  implied,
  impliedIf,
  type Placing,
  questionnaireSchema,
  text,
  vat,
} from "../../registrations/elster";
import { waivesSmallBusiness } from "../../registrations/tax";
import { type Estimates, estimatesFor, filerOf } from "../derived";
import type { CorporateTax } from "../sections";
import { general } from "./general";
import { shareholders } from "./people";
import { testCase } from "./test-case";

export const corporateTaxForElster: ElsterMapping<CorporateTax> = {
  fill: (answers) => ({ schema: questionnaireSchema("KapG"), ...fill(answers) }),
  testCases: (today) => [testCase(today)],
};

function fill(answers: CorporateTax): Omit<ElsterForm, "schema"> {
  const { office, capital } = answers;
  return formOf(
    answers,
    office.taxOfficeNumber,
    implied("office.taxOffice", "office.taxOfficeNumber"),
    text("FragebogenTyp", "GRNDKPG"),
    text("Ordnungskriterium/OrdNrArt", "O"),
    general(answers),
    shareholders(answers),
    text("Gruendung/AuswahlBarSach", "1"),
    impliedIf(!capital.inKind, "capital.inKind"),
    impliedIf(!capital.hasLinks, "capital.hasLinks"),
    prepayments(answers),
    payroll(answers),
    vat(answers, "company", { waives: waivesSmallBusiness(answers, filerOf(answers)) }),
    constructionExemption(answers),
  );
}

const estimates: [string, keyof Estimates][] = [
  ["Gewinn", "profit"],
  ["ZuVerstEink", "taxableIncome"],
  ["StAnrBetr", "taxCredits"],
  ["Gewerbeertrag", "tradeIncome"],
];

function prepayments(answers: CorporateTax): Placing[] {
  const [first, next] = [estimatesFor("FirstYear", answers), estimatesFor("NextYear", answers)];
  return group(
    "FestsetzungsAngaben",
    implied("prepayments.sameAsProfit"),
    ...estimates.flatMap(([element, key]) => [
      euros(`${element}/GruendJahr`, first[key], `prepayments.${key}FirstYear`),
      euros(`${element}/FolgeJahr`, next[key], `prepayments.${key}NextYear`),
    ]),
  );
}

function payroll({ payroll, payrollSite }: CorporateTax): Placing[] {
  return group(
    "LohnberechnungsStelle",
    text("AnzahlBeschaeftigteArbeitnehmer", payroll.employees || undefined, "payroll.employees"),
    text("AnzahlGesellschafterBeschaeftigte", payroll.related, "payroll.related"),
    text("AnzahlGeringfuegigBeschaeftigte", payroll.miniJobs, "payroll.miniJobs"),
    date("BeginnLohnzahlungen", payroll.wagesFrom, "payroll.wagesFrom"),
    euros("VoraussichtlicheLohnsteuer", payroll.yearlyWageTax, "payroll.yearlyWageTax"),
    implied("payroll.runElsewhere"),
    address(payrollSite, "payrollSite"),
  );
}
