import type { Text } from "@prokura/core/pure";
import type { Account } from "@prokura/db";

// Anlage EÜR moves its lines from year to year. The labels are our own, and the mapping is model-labelled.

const forms = [2025, 2026] as const;

export type EuerForm = (typeof forms)[number];

/** That year's, or the nearest that is known. */
export function euerFormFor(year: number): EuerForm {
  return forms.findLast((form) => form <= year) ?? forms[0];
}

interface EuerLine {
  label: Text;
  numbers: Record<EuerForm, number>;
}

function line(in2025: number, in2026: number, de: string, en: string): EuerLine {
  return { label: { de, en }, numbers: { 2025: in2025, 2026: in2026 } };
}

// biome-ignore format: a table
export const incomeLines = {
  smallBusiness: line(12, 12, "Einnahmen als Kleinunternehmer", "Income as a Kleinunternehmer"),
  taxable: line(15, 15, "Umsatzsteuerpflichtige Einnahmen, netto", "Income that bears VAT, net"),
  untaxed: line(16, 16, "Einnahmen ohne Umsatzsteuer", "Income without VAT"),
  vatReceived: line(17, 17, "Vereinnahmte Umsatzsteuer", "VAT received"),
  vatRefunded: line(18, 18, "Vom Finanzamt erstattete Umsatzsteuer", "VAT refunded by the tax office"),
  assetSales: line(19, 19, "Verkauf oder Entnahme von Anlagen", "Assets sold or taken out"),
};

// biome-ignore format: a table
export const expenseLines = {
  goods: line(27, 29, "Waren und Material", "Goods and materials"),
  subcontractors: line(29, 30, "Fremdleistungen", "Subcontractors"),
  staff: line(30, 31, "Eigenes Personal", "Staff"),
  depreciation: line(33, 34, "Abschreibung auf bewegliche Anlagen", "Depreciation of movable assets"),
  lowValue: line(36, 37, "Geringwertige Wirtschaftsgüter", "Low-value assets"),
  pool: line(37, 38, "Auflösung von Sammelposten", "Depreciation of pools"),
  assetsRetired: line(38, 39, "Restbuchwert ausgeschiedener Anlagen", "Book value of assets that went"),
  rent: line(39, 40, "Miete für Geschäftsräume", "Rent of premises"),
  premises: line(41, 42, "Sonstige Raumkosten", "Other costs of premises"),
  telecom: line(43, 44, "Telekommunikation", "Phone and internet"),
  lodging: line(44, 45, "Übernachtungen auf Geschäftsreisen", "Hotels on business trips"),
  training: line(45, 46, "Fortbildung", "Training"),
  advice: line(46, 47, "Rechts- und Steuerberatung, Buchführung", "Legal and tax advice, bookkeeping"),
  dues: line(49, 50, "Beiträge, Gebühren und Versicherungen", "Dues, fees and insurance"),
  software: line(50, 51, "Laufende EDV-Kosten", "Running costs of IT"),
  supplies: line(51, 52, "Arbeitsmittel", "Supplies, postage and books"),
  advertising: line(54, 55, "Werbung", "Advertising"),
  interest: line(56, 57, "Übrige Schuldzinsen", "Other interest paid"),
  inputVat: line(57, 58, "Gezahlte Vorsteuer", "VAT paid on purchases"),
  vatPaid: line(58, 59, "Ans Finanzamt gezahlte Umsatzsteuer", "VAT paid to the tax office"),
  other: line(60, 61, "Übrige Betriebsausgaben", "Other expenses"),
  gifts: line(62, 63, "Geschenke", "Gifts"),
  meals: line(63, 64, "Bewirtung", "Business meals"),
  travel: line(70, 71, "Fahrtkosten und laufende Kfz-Kosten", "Fares and running costs of vehicles"),
};

export const otherLines = {
  income: line(23, 23, "Summe der Betriebseinnahmen", "Total income"),
  expenses: line(75, 76, "Summe der Betriebsausgaben", "Total expenses"),
  withdrawals: line(106, 107, "Entnahmen", "Taken out privately"),
  contributions: line(107, 108, "Einlagen", "Put in privately"),
};

export const euerLines = { ...incomeLines, ...expenseLines, ...otherLines };

/** `revenue` goes to a line by its VAT, and `private` by its direction. So does what is refunded of `vatPaid`. */
export type EuerPlace = keyof typeof expenseLines | "revenue" | "vatReceived" | "assetSales" | "private";

/** `null`: profit by cash does not count it. */
export const euerPlaces: Record<Account, EuerPlace | null> = {
  receivables: "revenue",
  sales: "revenue",
  interestReceived: "revenue",
  otherIncome: "revenue",
  exchangeGains: "revenue",
  outputVat: "vatReceived",
  assetSales: "assetSales",

  goods: "goods",
  subcontractors: "subcontractors",
  salaries: "staff",
  directorsPay: "staff",
  wageTax: "staff",
  socialSecurity: "staff",
  staffTravel: "staff",
  depreciation: "depreciation",
  smallEquipment: "lowValue",
  poolDepreciation: "pool",
  assetsRetired: "assetsRetired",
  rent: "rent",
  utilities: "premises",
  phone: "telecom",
  internet: "telecom",
  lodging: "lodging",
  training: "training",
  legal: "advice",
  foundingCosts: "advice",
  bookkeeping: "advice",
  insurance: "dues",
  dues: "dues",
  bankFees: "dues",
  software: "software",
  office: "supplies",
  postage: "supplies",
  literature: "supplies",
  advertising: "advertising",
  interestPaid: "interest",
  inputVat: "inputVat",
  importVat: "inputVat",
  vatPayments: "vatPaid",
  otherExpenses: "other",
  exchangeLosses: "other",
  gifts: "gifts",
  undeductedGifts: "gifts",
  meals: "meals",
  undeductedMeals: "meals",
  fares: "travel",
  vehicle: "travel",

  private: "private",
  incomeTax: "private",

  depositsBilled: null,
  depositsReceived: null,
  cashDiscounts: null,
  badDebts: null,
  corporateTax: null,
  tradeTax: null,
  equipment: null,
  stock: null,
  prepaidExpenses: null,
  deferredIncome: null,
  otherReceivables: null,
  otherPayables: null,
  provisions: null,
  wagesOwed: null,
  wageTaxOwed: null,
  socialSecurityOwed: null,
  securityDeposit: null,
  bank: null,
  cash: null,
  moneyInTransit: null,
  transfer: null,
  payables: null,
  loan: null,
  shareholderLoan: null,
  shareCapital: null,
  capitalOwed: null,
  retainedEarnings: null,
  openingBalance: null,
  earlierVat: null,
  distribution: null,
};

export function accountsOn(place: EuerPlace): Account[] {
  return (Object.keys(euerPlaces) as Account[]).filter((account) => euerPlaces[account] === place);
}
