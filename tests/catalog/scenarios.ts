import { bakeryBranchTrade, marriedShopkeeper } from "@prokura/testing";
import { advisorScenarios } from "../advisor/support";
import { assetScenarios } from "../assets/scenarios";
import { transactionScenarios } from "../bank/scenarios";
import { billScenarios } from "../bills/scenarios";
import { chartScenarios } from "../chart/scenarios";
import { clientScenarios } from "../clients/scenarios";
import { closingScenarios } from "../closing/scenarios";
import { foundingScenarios } from "../founding/scenarios";
import { journalScenarios } from "../journal/scenarios";
import { openingScenarios } from "../opening/scenarios";
import { payrollScenarios } from "../payroll/scenarios";
import { receiptScenarios } from "../receipts/scenarios";
import { fillExistingGmbh } from "../registrations/corporate-support";
import { ida, submitWithEntities } from "../roadmap/owners-support";
import { submitFounding } from "../roadmap/support";
import { fillTwoFounderUg } from "../support/incorporation";
import { billing, billingScenarios } from "./billing-scenarios";
import { importScenarios } from "./import-scenarios";
import { ruleScenarios } from "./rule-scenarios";

interface Scenario {
  /** Brings a new company to where the action can run, and returns the action's input. */
  given(company, app): Promise<object>;
  /** For a revert that compensates: asserts the outcome that its contract states. */
  compensated?(company): Promise<void>;
}

const founding = (input: object = {}): Scenario => ({
  async given(company, app) {
    await fillTwoFounderUg(app, company.founder);
    return input;
  },
});
const submitted = (input: object, marked?: object): Scenario => ({
  async given(company, app) {
    await submitFounding(app, company);
    if (marked) await company.run("roadmap.mark_step", marked);
    return input;
  },
});
const trading = (input: object = {}): Scenario => ({
  async given(company) {
    for (const [action, given] of bakeryBranchTrade) await company.run(`trade.${action}`, given);
    return input;
  },
});
const selfEmployed = (input: object = {}): Scenario => ({
  async given(company) {
    for (const [action, given] of marriedShopkeeper) await company.run(`freelancer_tax.${action}`, given);
    return input;
  },
});
const gmbhQuestionnaire = (input: object = {}): Scenario => ({
  async given(company) {
    await fillExistingGmbh(company);
    return input;
  },
});
const deed = { step: "notary", notarisedOn: "2026-11-02" };
const fresh = (input: object = {}): Scenario => ({ given: async () => input });

/** One for every action that writes. A test fails for as long as one is missing. */
export const scenarios: Record<string, Scenario> = {
  "incorporation.start": fresh(),
  "incorporation.update_company": founding({ legalForm: "gmbh", name: "Elbwabe", city: "Pirna" }),
  "incorporation.update_capital": founding({ amount: 500 }),
  "incorporation.add_shareholder": founding({ kind: "person", firstName: "Ida" }),
  "incorporation.update_shareholder": founding({ id: 2, nominal: 1, email: null }),
  "incorporation.remove_shareholder": founding({ id: 1 }),
  "incorporation.set_directors": founding({ directors: [{ shareholder: "2" }, { shareholder: "other" }] }),
  "incorporation.set_agreement": founding({ clauses: ["vesting"], kind: "custom" }),
  "incorporation.update_notary_preferences": founding({ phone: "0351 123456" }),
  "incorporation.abandon": founding(),
  "incorporation.generate_documents": founding(),
  "incorporation.get_submission_link": founding(),
  "incorporation.invite_shareholder": founding({ id: 2 }),
  "incorporation.reopen": submitted({ reason: "Der Name ist falsch geschrieben." }),
  "roadmap.mark_step": submitted(deed),
  "roadmap.unmark_step": submitted({ step: "notary" }, deed),
  "roadmap.update_details": submitted({ land: "BY" }),
  "roadmap.set_holder": {
    async given(company, app) {
      await submitWithEntities(app, company);
      return { entity: "4", ...ida, stake: "60 %" };
    },
  },
  "roadmap.remove_holder": {
    async given(company, app) {
      await submitWithEntities(app, company);
      await company.run("roadmap.set_holder", { entity: "4", ...ida, stake: "1/3" });
      return { entity: "4", holder: "Ida Sommer" };
    },
  },
  "corporate_tax.create_registration": submitted({}, deed),
  "corporate_tax.update_company": gmbhQuestionnaire({
    company: { name: "Elbtal", furtherEstablishments: true },
    establishments: [{ name: "Lager Pirna" }],
  }),
  "corporate_tax.update_details": gmbhQuestionnaire({ founding: { register: "applied" } }),
  "corporate_tax.update_people": gmbhQuestionnaire({ directors: [{ id: 4 }], trust: { heldInTrust: true } }),
  "corporate_tax.update_financials": gmbhQuestionnaire({ payroll: { employees: 2 } }),
  "corporate_tax.update_vat_and_bank": gmbhQuestionnaire({ special: { cases: ["oneStopShop"] } }),
  "corporate_tax.abandon": gmbhQuestionnaire(),
  "corporate_tax.get_submission_link": gmbhQuestionnaire(),
  "freelancer_tax.create_registration": fresh(),
  "freelancer_tax.update_activity": selfEmployed({
    work: { legalForm: "freelancer" },
    business: { atHome: true },
  }),
  "freelancer_tax.update_person": selfEmployed({ person: { lastName: "Voigt", maritalStatus: "divorced" } }),
  "freelancer_tax.update_spouse": selfEmployed({ spouse: { religion: "none" } }),
  "freelancer_tax.update_income": selfEmployed({ otherIncome: [{ kind: "letting" }] }),
  "freelancer_tax.update_vat": selfEmployed({ turnover: { foundingYear: 20_000 } }),
  "freelancer_tax.update_bank": selfEmployed({ bank: { secondAccount: false } }),
  "freelancer_tax.abandon": selfEmployed(),
  "freelancer_tax.get_submission_link": selfEmployed(),
  "trade.create_registration": fresh(),
  "trade.update_basics": trading({ basics: { name: "Mohnblume", reason: "new" } }),
  "trade.update_business": trading({ business: { partTime: 4 }, headOffice: { street: "Bischofsweg 32" } }),
  "trade.update_owner": trading({ owners: [{ id: 2, birthPlace: "Ankara" }, { firstName: "Ida" }] }),
  "trade.generate_document": trading(),
  "trade.get_submission_link": trading(),
  "vat.get_submission_link": billing(() => ({ period: "2026-Q1" })),
  "trade.abandon": trading(),
  ...advisorScenarios,
  ...clientScenarios,
  ...closingScenarios,
  ...receiptScenarios,
  ...billingScenarios,
  ...billScenarios,
  ...importScenarios,
  ...ruleScenarios,
  ...transactionScenarios,
  ...chartScenarios,
  ...payrollScenarios,
  ...openingScenarios,
  ...journalScenarios,
  ...foundingScenarios,
  ...assetScenarios,
  "company.update": fresh({ name: "Elbwabe GmbH", postcode: "01067" }),
  "member.prepare_invite": fresh({ email: "ida@example.com", role: "member" }),
  "member.remove": { given: async (company) => ({ member: (await company.join("advisor")).userId }) },
  "history.undo": {
    async given(company) {
      await company.run("start");
      return { revision: (await company.run("update_capital", { amount: 500 })).revision };
    },
  },
};
