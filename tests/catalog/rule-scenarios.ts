import { openBusiness } from "../invoices/support";

const rule = { party: "Quendel", direction: "out", most: 500, category: "office" };

export const ruleScenarios = {
  "rule.create": {
    async given(company, app) {
      await openBusiness(app, company);
      return rule;
    },
  },
  "rule.delete": {
    async given(company, app) {
      await (await openBusiness(app, company)).done("rule.create", rule);
      return { rule: 1 };
    },
  },
};
