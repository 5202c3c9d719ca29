import type { Text } from "@prokura/core/pure";
import type { Side } from "../ledger/selection";
import type { Line } from "./lines";
import { accountsAt, accountTitles, type BalanceGroup } from "./places";

/** Equity stays on its side, whatever its sign. Anything else is an asset or a debt as its balance says. */
export type GroupWords = { equity: Text } | Record<Side, Text>;

const either = (debit: Text, credit = debit): GroupWords => ({ debit, credit });

const groups: Record<BalanceGroup, GroupWords> = {
  equipment: either({ de: "Anlagen zum Buchwert", en: "Assets at book value" }),
  stock: either(accountTitles.stock),
  // A deposit that is only asked for is no claim in a balance sheet, so the two accounts cancel out.
  receivables: either(accountTitles.receivables, { de: "Guthaben von Kunden", en: "Owed to clients" }),
  payables: either({ de: "Guthaben bei Lieferanten", en: "Owed by vendors" }, accountTitles.payables),
  depositsReceived: either(
    { de: "Zurückgezahlte Anzahlungen", en: "Deposits paid back" },
    accountTitles.depositsReceived,
  ),
  securityDeposits: either(
    { de: "Geleistete Kautionen", en: "Security deposits paid" },
    { de: "Erhaltene Kautionen", en: "Security deposits held" },
  ),
  prepaid: either(accountTitles.prepaidExpenses, accountTitles.deferredIncome),
  others: either(accountTitles.otherReceivables, accountTitles.otherPayables),
  provisions: either(accountTitles.provisions),
  payroll: either(
    { de: "Löhne und Abgaben, vorausgezahlt", en: "Wages and their levies, paid ahead" },
    { de: "Löhne und Abgaben, noch zu zahlen", en: "Wages and their levies, to be paid" },
  ),
  vat: either(
    { de: "Umsatzsteuer, vom Finanzamt zu erstatten", en: "VAT to be refunded" },
    { de: "Umsatzsteuer, ans Finanzamt zu zahlen", en: "VAT to be paid" },
  ),
  loans: either(
    { de: "Gegebene Darlehen", en: "Loans given" },
    { de: "Aufgenommene Darlehen", en: "Loans taken" },
  ),
  shareholderLoans: either(
    { de: "Darlehen an Gesellschafter", en: "Loans to shareholders" },
    { de: "Darlehen von Gesellschaftern", en: "Loans from shareholders" },
  ),
  private: either(
    { de: "Forderungen an Gesellschafter", en: "Owed by shareholders" },
    { de: "Verbindlichkeiten an Gesellschafter", en: "Owed to shareholders" },
  ),
  inTransit: either(
    { de: "Geld unterwegs", en: "Money in transit" },
    { de: "Gezahlt, noch auf keinem Kontoauszug", en: "Paid, not yet on a statement" },
  ),
  bank: either(
    { de: "Guthaben bei Banken", en: "At the bank" },
    { de: "Bank, im Minus", en: "Bank, overdrawn" },
  ),
  cash: either(accountTitles.cash, { de: "Kasse, im Minus", en: "Cash box, below zero" }),
  shareCapital: { equity: { de: "Stammkapital", en: "Share capital" } },
  capitalOwed: { equity: accountTitles.capitalOwed },
  carriedForward: {
    equity: { de: "Vortrag aus früheren Büchern", en: "Brought forward from earlier books" },
  },
  distributions: { equity: { de: "Ausschüttungen", en: "Distributions" } },
};

/** A person's business owes its owner nothing: what they put in and take out is its equity. */
const ownersMoney = {
  equity: { de: "Privateinlagen, abzüglich Entnahmen", en: "Put in privately, less taken out" },
};

export interface BalanceLines {
  equity: Line[];
  /** Each as an asset and as a debt. */
  others: Record<Side, Line>[];
}

export function balanceLines(isCompany: boolean): BalanceLines {
  const lines: BalanceLines = { equity: [], others: [] };
  for (const [group, words] of Object.entries({ ...groups, ...(!isCompany && { private: ownersMoney }) })) {
    const selection = { accounts: accountsAt("booked", group as BalanceGroup) };
    if ("equity" in words) lines.equity.push({ label: words.equity, selection, side: "credit" });
    else {
      const on = (side: Side): Line => ({ label: words[side], selection, side });
      lines.others.push({ debit: on("debit"), credit: on("credit") });
    }
  }
  return lines;
}
