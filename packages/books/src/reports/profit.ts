import type { Cents, CompanyKind, Context, Text } from "@prokura/core";
import type { Account } from "@prokura/db";
import type { OwnAccount } from "../chart/own";
import type { Side } from "../ledger/selection";
import { type LedgerSum, sumsOver } from "../ledger/sums";
import { isIncorporated } from "../paper/parties";
import type { Period } from "../periods/period";
import { amountOf, type Line, lineOfAccount, withOwnAccounts } from "./lines";
import { accountsAt, type ProfitSection } from "./places";

/** `cash`: by the day of payment (§ 4(3) EStG). `booked`: by the day of the invoice (§ 242 HGB). */
export type ProfitView = "cash" | "booked";

export function profitViewOf(company: Pick<CompanyKind, "legalForm">): ProfitView {
  return isIncorporated(company) ? "booked" : "cash";
}

type Total = ProfitSection | "beforeTaxes" | "profit";

const totals: Record<Total, { label: Text; side: Side; of: ProfitSection[] }> = {
  income: { label: { de: "Einnahmen", en: "Income" }, side: "credit", of: ["income"] },
  expenses: { label: { de: "Ausgaben", en: "Expenses" }, side: "debit", of: ["expenses"] },
  beforeTaxes: {
    label: { de: "Gewinn oder Verlust vor Steuern", en: "Profit or loss before tax" },
    side: "credit",
    of: ["income", "expenses"],
  },
  profitTaxes: {
    label: { de: "Gezahlte Steuern auf den Gewinn", en: "Taxes paid on profit" },
    side: "debit",
    of: ["profitTaxes"],
  },
  profit: {
    label: { de: "Gewinn oder Verlust nach Steuern", en: "Profit or loss after tax" },
    side: "credit",
    of: ["income", "expenses", "profitTaxes"],
  },
};

export const totalNames = Object.keys(totals) as Total[];

export function totalLine(view: ProfitView, total: Total): Line {
  const { label, side, of } = totals[total];
  return { label, side, selection: { accounts: accountsAt(view, ...of) } };
}

/** What was spent and does not lower the taxed profit (§ 4(5) EStG). */
export const undeductedLine: Line = {
  label: { de: "Nicht abziehbare Ausgaben", en: "Costs that are not deductible" },
  selection: { accounts: accountsAt("cash", "undeducted") },
  side: "debit",
};

/** By cash, a paid invoice brings in its net and its tax on `receivables`. */
const cashLines: Partial<Record<Account, Omit<Line, "side">>> = {
  receivables: {
    label: { de: "Bezahlte Rechnungen, netto", en: "Paid invoices, net" },
    selection: { accounts: ["receivables"], part: "net" },
  },
  sales: {
    label: { de: "Umsatz ohne Rechnung hier, netto", en: "Sales without an invoice here, net" },
    selection: { accounts: ["sales"] },
  },
  outputVat: {
    label: { de: "Eingenommene Umsatzsteuer", en: "VAT received" },
    selection: { accounts: ["receivables", "outputVat"], part: "tax" },
  },
};

export function linesOfSection(view: ProfitView, section: ProfitSection, own: readonly OwnAccount[]): Line[] {
  const { side } = totals[section];
  return accountsAt(view, section).flatMap((account) => {
    const byCash = view === "cash" && cashLines[account];
    return withOwnAccounts(byCash ? { ...byCash, side } : lineOfAccount(account, side), own);
  });
}

/** Income and expenses are both positive, and a loss is negative. By cash, both include VAT. */
export type Profit = Record<Total, Cents> & { view: ProfitView };

export function profitIn(view: ProfitView, sums: readonly LedgerSum[]): Profit {
  const amounts = totalNames.map((total) => [total, amountOf(totalLine(view, total), sums)]);
  return { view, ...Object.fromEntries(amounts) };
}

/** By the method that the company's legal form calls for. Taxes are worked out from `beforeTaxes`. */
export async function profitOver(context: Context, period: Period): Promise<Profit> {
  const view = profitViewOf(context.company);
  return profitIn(view, await sumsOver(context, view, period));
}
