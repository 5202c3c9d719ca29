import { entering } from "../journal/scenarios";

export const payrollScenarios = { "ledger.book_payroll": entering("ledger.book_payroll") };
