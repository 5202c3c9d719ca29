import { addDays, type Day } from "@prokura/core";
import { sharedTestAnswers, testPerson } from "../../registrations/elster";
import type { FreelancerTax } from "../sections";

export function testCase(today: Day): FreelancerTax {
  return {
    ...sharedTestAnswers,
    work: { activity: "Übersetzungen", legalForm: "freelancer", startsOn: addDays(today, -5) },
    person: {
      ...testPerson,
      occupation: "Übersetzerin",
      religion: "none",
      maritalStatus: "single",
      movedRecently: false,
      phone: "089 99998100",
    },
    taxHistory: { hasTaxNumber: false },
    business: { atHome: true, furtherEstablishments: false, origin: "new", cases: [] },
    income: {
      profitFoundingYear: 50_000,
      profitNextYear: 1_000_000,
      hasOtherIncome: false,
      hasDeductions: false,
    },
    profit: { method: "cashBasis" },
    vatStatus: { cases: [] },
    bank: { account: "own", iban: "DE89370400440532013000", secondAccount: false },
    earlierHome: {},
    spouse: {},
    spouseHome: {},
    premises: {},
    management: {},
    businessBank: {},
    register: {},
    predecessor: {},
    group: {},
    earlierBusinesses: [],
    otherIncome: [],
    deductions: [],
    taxGroup: [],
    socialMedia: [],
  };
}
