import type { LedgerView } from "@prokura/db";
import type { Selection, Side } from "../../ledger/selection";
import { isPurchase, type TaxCase, taxCaseTitles } from "../items/tax-cases";
import type { Line } from "../lines";
import { places } from "../places";
import { accountsOn, euerLines, expenseLines, type incomeLines } from "./euer-form";

export type LineName = keyof typeof euerLines;

/** What stands in one line of the form. With a `direction`, only the entries that move its accounts that way. */
export interface FilledLine extends Line {
  name: LineName;
  view: LedgerView;
  direction?: Side;
}

function filled(name: LineName, side: Side, selection: Selection, direction?: Side): FilledLine {
  return { name, label: euerLines[name].label, view: "cash", side, selection, direction };
}

const revenue = accountsOn("revenue");
const withoutVat = [
  ...(Object.keys(taxCaseTitles) as TaxCase[]).filter(
    (one) => !isPurchase(one) && one !== "domestic" && one !== "smallBusiness",
  ),
  null,
];

/** Whoever was a Kleinunternehmer all year enters interest and the like with the sales. */
export function filledIncome(isSmallBusiness: boolean): FilledLine[] {
  const selections: Record<keyof typeof incomeLines, Selection> = {
    smallBusiness: { accounts: revenue, taxCases: ["smallBusiness", ...(isSmallBusiness ? withoutVat : [])] },
    taxable: { accounts: revenue, taxCases: ["domestic"], part: "net" },
    untaxed: { accounts: revenue, taxCases: isSmallBusiness ? [] : withoutVat },
    vatReceived: { accounts: [...revenue, ...accountsOn("vatReceived")], part: "tax" },
    vatRefunded: { accounts: accountsOn("vatPaid") },
    assetSales: { accounts: accountsOn("assetSales") },
  };
  return Object.entries(selections).map(([name, selection]) =>
    filled(name as LineName, "credit", selection, name === "vatRefunded" ? "credit" : undefined),
  );
}

function column(name: keyof typeof expenseLines, place: "expenses" | "undeducted"): FilledLine {
  const accounts = accountsOn(name).filter((account) => places[account].cash === place);
  return filled(name, "debit", { accounts }, name === "vatPaid" ? "debit" : undefined);
}

export const filledExpenses = (Object.keys(expenseLines) as (keyof typeof expenseLines)[]).map((name) => ({
  deducted: column(name, "expenses"),
  undeducted: column(name, "undeducted"),
}));

/** They have no cash day, since they are no part of the profit. */
export const filledPrivate: FilledLine[] = [
  filled("withdrawals", "debit", { accounts: accountsOn("private") }, "debit"),
  filled("contributions", "credit", { accounts: accountsOn("private") }, "credit"),
].map((line) => ({ ...line, view: "booked" }));

export const allFilledLines: FilledLine[] = [
  ...[false, true].flatMap(filledIncome),
  ...filledExpenses.map(({ deducted }) => deducted),
  ...filledPrivate,
];
