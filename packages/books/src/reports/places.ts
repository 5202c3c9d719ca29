import type { Text } from "@prokura/core/pure";
import type { Account } from "@prokura/db";
import { categories } from "../categories";

export type ProfitSection = "income" | "expenses" | "profitTaxes";

export type BalanceGroup =
  | "equipment"
  | "stock"
  | "receivables"
  | "prepaid"
  | "others"
  | "payroll"
  | "provisions"
  | "capitalOwed"
  | "carriedForward"
  | "securityDeposits"
  | "vat"
  | "bank"
  | "cash"
  | "inTransit"
  | "shareCapital"
  | "distributions"
  | "private"
  | "loans"
  | "shareholderLoans"
  | "depositsReceived"
  | "payables";

interface Place {
  /** By invoice, an account is part of the result or else of the balance sheet. */
  booked: ProfitSection | BalanceGroup;
  /** Where its postings with a cash day count (§ 4(3) EStG). Absent where they have none. */
  cash?: ProfitSection | "undeducted";
}

const income: Place = { booked: "income", cash: "income" };
const expense: Place = { booked: "expenses", cash: "expenses" };
/** A cost by invoice, which the tax on profit adds back. By cash it is money out, and no part of the profit. */
const undeducted: Place = { booked: "expenses", cash: "undeducted" };

/** In the order of the reports' lines. */
export const places: Record<Account, Place> = {
  // By cash, an invoice is income when it is paid, a deposit too. What is never paid was never income.
  receivables: { booked: "receivables", cash: "income" },
  depositsBilled: { booked: "receivables" },
  depositsReceived: { booked: "depositsReceived" },
  sales: income,
  cashDiscounts: { booked: "income" },
  interestReceived: income,
  otherIncome: income,
  assetSales: income,
  exchangeGains: income,
  outputVat: { booked: "vat", cash: "income" },

  goods: expense,
  subcontractors: expense,
  salaries: expense,
  directorsPay: expense,
  // Without a payroll, wages are booked as they are paid out, so the tax withheld from them is the rest of their cost.
  wageTax: expense,
  socialSecurity: expense,
  smallEquipment: expense,
  rent: expense,
  utilities: expense,
  phone: expense,
  internet: expense,
  software: expense,
  office: expense,
  postage: expense,
  literature: expense,
  advertising: expense,
  fares: expense,
  lodging: expense,
  staffTravel: expense,
  vehicle: expense,
  meals: expense,
  undeductedMeals: undeducted,
  gifts: expense,
  undeductedGifts: undeducted,
  training: expense,
  legal: expense,
  foundingCosts: expense,
  bookkeeping: expense,
  insurance: expense,
  dues: expense,
  bankFees: expense,
  interestPaid: expense,
  otherExpenses: expense,
  depreciation: expense,
  poolDepreciation: expense,
  assetsRetired: expense,
  badDebts: { booked: "expenses" },
  exchangeLosses: expense,
  inputVat: { booked: "vat", cash: "expenses" },
  importVat: { booked: "vat", cash: "expenses" },
  vatPayments: { booked: "vat", cash: "expenses" },
  earlierVat: { booked: "vat" },

  // Neither lowers the profit that is taxed (§ 4(5b) EStG, § 10 no. 2 KStG).
  corporateTax: { booked: "profitTaxes" },
  tradeTax: { booked: "profitTaxes" },

  equipment: { booked: "equipment" },
  stock: { booked: "stock" },
  prepaidExpenses: { booked: "prepaid" },
  deferredIncome: { booked: "prepaid" },
  otherReceivables: { booked: "others" },
  otherPayables: { booked: "others" },
  provisions: { booked: "provisions" },
  wagesOwed: { booked: "payroll" },
  wageTaxOwed: { booked: "payroll" },
  socialSecurityOwed: { booked: "payroll" },
  securityDeposit: { booked: "securityDeposits" },
  bank: { booked: "bank" },
  cash: { booked: "cash" },
  moneyInTransit: { booked: "inTransit" },
  transfer: { booked: "inTransit" },
  payables: { booked: "payables" },
  loan: { booked: "loans" },
  shareholderLoan: { booked: "shareholderLoans" },
  shareCapital: { booked: "shareCapital" },
  capitalOwed: { booked: "capitalOwed" },
  retainedEarnings: { booked: "carriedForward" },
  openingBalance: { booked: "carriedForward" },
  distribution: { booked: "distributions" },
  private: { booked: "private" },
  incomeTax: { booked: "private" },
};

export const allAccounts = Object.keys(places) as Account[];

export function accountsAt(view: keyof Place, ...wanted: Required<Place>[keyof Place][]): Account[] {
  return allAccounts.filter((account) => wanted.some((place) => place === places[account][view]));
}

const categoryTitles = Object.fromEntries(
  Object.entries(categories).map(([category, { title }]) => [category, title]),
) as Record<keyof typeof categories, Text>;

export const accountTitles: Record<Account, Text> = {
  ...categoryTitles,
  sales: { de: "Umsatzerlöse", en: "Sales" },
  receivables: { de: "Forderungen an Kunden", en: "Owed by clients" },
  depositsBilled: { de: "Angeforderte Anzahlungen", en: "Deposits asked for" },
  depositsReceived: { de: "Erhaltene Anzahlungen", en: "Deposits received" },
  cashDiscounts: { de: "Gewährte Skonti", en: "Cash discounts given" },
  badDebts: { de: "Forderungsverluste", en: "Bad debts" },
  exchangeGains: { de: "Kursgewinne", en: "Exchange gains" },
  exchangeLosses: { de: "Kursverluste", en: "Exchange losses" },
  outputVat: { de: "Umsatzsteuer auf Verkäufe", en: "VAT on sales" },
  inputVat: { de: "Vorsteuer auf Einkäufe", en: "VAT on purchases" },
  vatPayments: {
    de: "Umsatzsteuer ans Finanzamt, abzüglich Erstattungen",
    en: "VAT paid to the tax office, less refunds",
  },
  moneyInTransit: { de: "Zahlungen ohne Kontoauszug", en: "Payments not yet on a statement" },
  bank: { de: "Bank", en: "Bank" },
  cash: { de: "Kasse", en: "Cash box" },
  payables: { de: "Verbindlichkeiten an Lieferanten", en: "Owed to vendors" },
  openingBalance: { de: "Saldenvortrag", en: "Opening balances" },
  earlierVat: { de: "Umsatzsteuer aus früheren Büchern", en: "VAT from earlier books" },
  retainedEarnings: { de: "Gewinn- oder Verlustvortrag", en: "Profit or loss brought forward" },
  capitalOwed: { de: "Ausstehende Einlagen", en: "Capital not yet paid in" },
  depreciation: { de: "Abschreibungen", en: "Depreciation" },
  poolDepreciation: { de: "Auflösung des Sammelpostens", en: "Depreciation of the pool" },
  assetsRetired: { de: "Restwert ausgeschiedener Anlagen", en: "Book value of assets that went" },
  undeductedMeals: { de: "Bewirtung, nicht abziehbar", en: "Business meals, not deductible" },
  wagesOwed: { de: "Noch zu zahlende Löhne", en: "Wages to be paid" },
  wageTaxOwed: { de: "Noch zu zahlende Lohnsteuer", en: "Wage tax to be paid" },
  socialSecurityOwed: { de: "Noch zu zahlende Sozialabgaben", en: "Social security to be paid" },
  stock: { de: "Warenbestand", en: "Stock" },
  prepaidExpenses: { de: "Vorausbezahlte Kosten", en: "Costs paid ahead" },
  deferredIncome: { de: "Vorab erhaltene Erträge", en: "Income received ahead" },
  provisions: { de: "Rückstellungen", en: "Provisions" },
  otherReceivables: { de: "Sonstige Forderungen", en: "Other receivables" },
  otherPayables: { de: "Sonstige Verbindlichkeiten", en: "Other debts" },
};
