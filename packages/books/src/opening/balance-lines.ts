import type { Text } from "@prokura/core/pure";
import type { Account } from "@prokura/db";
import type { Side } from "../ledger/selection";
import { accountTitles } from "../reports/places";

interface BalanceLine {
  /** On which a stated amount is positive. */
  side: Side;
  /** Where the account's title would leave the side open. */
  label?: Text;
  help?: Text;
  /** Only a GmbH or UG has it. */
  isCompanys?: true;
}

const isCompanys = true;

/** What can be stated beside money and VAT. Clients, vendors and assets come as documents, and so are not here. */
export const balanceLines = {
  shareCapital: {
    side: "credit",
    isCompanys,
    help: { de: "In voller Höhe, laut Satzung.", en: "In full, as in the articles." },
  },
  capitalOwed: { side: "debit", isCompanys },
  retainedEarnings: {
    side: "credit",
    isCompanys,
    help: {
      de: "Aus früheren Jahren. Ein Verlust mit Minus.",
      en: "Of earlier years. A loss takes a minus.",
    },
  },
  shareholderLoan: {
    side: "credit",
    isCompanys,
    label: { de: "Darlehen von Gesellschaftern", en: "Loans from shareholders" },
  },
  private: {
    side: "credit",
    isCompanys,
    label: { de: "Noch nicht erstattete Auslagen", en: "Outlays not yet paid back" },
    help: {
      de: "Privat Bezahltes. 0, wenn alles erstattet war.",
      en: "What was paid privately. 0 if all had been paid back.",
    },
  },
  loan: { side: "credit", label: { de: "Aufgenommene Darlehen", en: "Loans taken" } },
  securityDeposit: { side: "debit", label: { de: "Geleistete Kautionen", en: "Security deposits paid" } },
  wagesOwed: { side: "credit" },
  wageTaxOwed: { side: "credit" },
  socialSecurityOwed: { side: "credit" },
  stock: { side: "debit", isCompanys },
  prepaidExpenses: { side: "debit", isCompanys },
  deferredIncome: { side: "credit", isCompanys },
  provisions: { side: "credit", isCompanys },
  otherReceivables: { side: "debit" },
  otherPayables: { side: "credit" },
  transfer: {
    side: "debit",
    label: { de: "Unterwegs zwischen eigenen Konten", en: "On its way between own accounts" },
    help: {
      de: "Vor dem Start abgebucht, danach angekommen.",
      en: "Left before the start, arrived after it.",
    },
  },
} satisfies Partial<Record<Account, BalanceLine>>;

export type BalanceAccount = keyof typeof balanceLines;

export const balanceAccounts = Object.keys(balanceLines) as BalanceAccount[];

export function balanceLineOf(account: BalanceAccount): BalanceLine & { label: Text } {
  return { label: accountTitles[account], ...balanceLines[account] };
}
