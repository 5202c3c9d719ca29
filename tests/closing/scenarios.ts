import { expect } from "vitest";
import { openBusiness } from "../invoices/support";

const period = "2025-03";
const closed = async (company) => (await company.rows("closed_months")).length;

export const closingScenarios = {
  "period.close": {
    async given(company, app) {
      await openBusiness(app, company);
      return { period };
    },
    compensated: async (company) => expect(await closed(company)).toBe(0),
  },
  "period.reopen": {
    async given(company, app) {
      await (await openBusiness(app, company)).done("period.close", { period });
      return { period, reason: "Eine Barzahlung fehlt" };
    },
    compensated: async (company) => expect(await closed(company)).toBe(1),
  },
};
