import { ago } from "../invoices/ledger-support";
import { openBusiness } from "../invoices/support";

export const deed = { notarisedOn: ago(20), capital: 25_000, costCap: 300 };

export const foundingScenarios = {
  "ledger.set_founding": {
    async given(company, app) {
      await openBusiness(app, company);
      return deed;
    },
  },
};
