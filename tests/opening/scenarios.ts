import { openBusiness } from "../invoices/support";

/** What a person would enter into each form. */
export const enteredForOpening = {
  "ledger.set_opening": { startsOn: "1.7.2026", filedUntil: "Q2 2026", vatOwed: "1.900" },
};

export const openingScenarios = {
  "ledger.set_opening": {
    async given(company, app) {
      await openBusiness(app, company);
      await company.run("bank.add_account", { name: "Geschäftskonto" });
      return { ...enteredForOpening["ledger.set_opening"], accounts: { Geschäftskonto: 8750 } };
    },
  },
};
