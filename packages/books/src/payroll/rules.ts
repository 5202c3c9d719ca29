import { type Cents, sum } from "@prokura/core/pure";
import type { Account, Payroll } from "@prokura/db";
import type { NewPosting } from "../ledger/open-item";
import { plainPosting } from "../ledger/part-shares";
import { isSomething } from "../ledger/shares";

export type Figures = Omit<Payroll, "id" | "companyId" | "month">;

export const costAccounts = {
  grossWages: "salaries",
  directorsPay: "directorsPay",
  employerShare: "socialSecurity",
} as const;

/** The wages come last, so that DATEV books the others against them. */
export const debtAccounts = {
  wageTax: "wageTaxOwed",
  socialSecurity: "socialSecurityOwed",
  netPay: "wagesOwed",
} as const;

export type DebtAccount = (typeof debtAccounts)[keyof typeof debtAccounts];

/** Which debt a payment in each category is for. */
export const settles: Partial<Record<Account, DebtAccount>> = {
  salaries: "wagesOwed",
  directorsPay: "wagesOwed",
  wageTax: "wageTaxOwed",
  socialSecurity: "socialSecurityOwed",
};

function postSide(
  figures: Figures,
  accounts: Partial<Record<keyof Figures, Account>>,
  sign: 1 | -1,
): NewPosting[] {
  return Object.entries(accounts)
    .map(([name, account]) => {
      const amount = sign * figures[name as keyof Figures];
      return plainPosting(account, { amount, original: amount });
    })
    .filter(isSomething);
}

export const costOf = (figures: Figures): Cents =>
  sum([figures.grossWages, figures.directorsPay, figures.employerShare]);

export const owedOf = (figures: Figures): Cents =>
  sum([figures.wageTax, figures.socialSecurity, figures.netPay]);

/** Nothing here has a cash day: by cash, the payments are the cost (§ 11(2) EStG). */
export function postPayroll(figures: Figures): NewPosting[] {
  return [...postSide(figures, costAccounts, 1), ...postSide(figures, debtAccounts, -1)];
}
