import { openBusiness } from "../invoices/support";

/** What a person would enter into each form. */
export const enteredForJournal = {
  "ledger.list_entries": {},
  "ledger.create_entry": {
    text: "Jahresabschluss",
    debitAccount: "4955",
    creditAccount: "0970",
    amount: "1.500",
  },
  "ledger.book_payroll": { month: "März 2026", grossWages: "3.000", wageTax: "400", netPay: "2.600" },
};

export const entering = (id: string) => ({
  async given(company, app) {
    await openBusiness(app, company);
    return enteredForJournal[id];
  },
});

export const journalScenarios = { "ledger.create_entry": entering("ledger.create_entry") };
