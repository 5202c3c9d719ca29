import type { Text } from "@prokura/core/pure";
import type { Account, Chart, Posting } from "@prokura/db";
import { categories } from "../categories";

/** An account of DATEV's charts. They may not be reprinted, so this is a short list under labels of our own. */
export interface StandardAccount {
  numbers: Record<Chart, number>;
  title: Text;
  /** What the ledger calls it. */
  account: Account;
  /** The tax case and rate that it is kept for. Absent where it takes what no other does. */
  taxCase?: NonNullable<Posting["taxCase"]>;
  rate?: number;
  /** DATEV works out the VAT of whatever is booked on it, and takes no tax key. */
  isAutomatic: boolean;
}

type Case = [taxCase: StandardAccount["taxCase"], rate?: number];

function plain(account: Account, skr03: number, skr04: number, de: string, en: string): StandardAccount {
  return { account, numbers: { skr03, skr04 }, title: { de, en }, isAutomatic: false };
}

function forCase([taxCase, rate]: Case, ...facts: Parameters<typeof plain>): StandardAccount {
  return { ...plain(...facts), taxCase, rate };
}

function automatic(...facts: Parameters<typeof forCase>): StandardAccount {
  return { ...forCase(...facts), isAutomatic: true };
}

function category(id: keyof typeof categories, skr03: number, skr04: number): StandardAccount {
  return plain(id, skr03, skr04, categories[id].title.de, categories[id].title.en);
}

// biome-ignore format: a table
/** One for each account of the ledger, so that every posting has its place. */
export const generalAccounts: Record<Account, StandardAccount> = {
  receivables: plain("receivables", 1400, 1200, "Forderungen an Kunden", "Owed by clients"),
  payables: plain("payables", 1600, 3300, "Verbindlichkeiten an Lieferanten", "Owed to vendors"),
  bank: plain("bank", 1200, 1800, "Bank", "Bank"),
  cash: plain("cash", 1000, 1600, "Kasse", "Cash"),
  moneyInTransit: plain("moneyInTransit", 1360, 1460, "Geld unterwegs", "Money in transit"),
  transfer: plain("moneyInTransit", 1360, 1460, "Geld unterwegs", "Money in transit"),
  depositsBilled: plain("depositsBilled", 1593, 1495, "Angeforderte Anzahlungen", "Deposits asked for"),
  depositsReceived: plain("depositsReceived", 1710, 3250, "Erhaltene Anzahlungen ohne USt", "Deposits received, no VAT"),
  outputVat: plain("outputVat", 1770, 3800, "Umsatzsteuer", "Output VAT"),
  inputVat: plain("inputVat", 1570, 1400, "Vorsteuer", "Input VAT"),
  sales: plain("sales", 8200, 4200, "Umsatz, in keiner Voranmeldung", "Sales, in no VAT return"),
  cashDiscounts: plain("cashDiscounts", 8730, 4730, "Gewährtes Skonto", "Cash discounts given"),
  badDebts: plain("badDebts", 2400, 6930, "Ausgefallene Forderungen", "Bad debts"),
  exchangeGains: plain("exchangeGains", 2660, 4840, "Kursgewinne", "Exchange gains"),
  exchangeLosses: plain("exchangeLosses", 2150, 6880, "Kursverluste", "Exchange losses"),
  openingBalance: plain("openingBalance", 9000, 9000, "Saldenvortrag", "Opening balances"),
  earlierVat: plain("earlierVat", 1789, 3840, "Umsatzsteuer aus früheren Büchern", "VAT from earlier books"),
  retainedEarnings: plain("retainedEarnings", 860, 2970, "Gewinn- oder Verlustvortrag", "Profit or loss brought forward"),
  capitalOwed: plain("capitalOwed", 820, 2910, "Ausstehende Einlagen", "Capital not yet paid in"),
  depreciation: plain("depreciation", 4830, 6220, "Abschreibungen", "Depreciation"),
  poolDepreciation: plain("poolDepreciation", 4862, 6264, "Auflösung des Sammelpostens", "Depreciation of the pool"),
  assetsRetired: plain("assetsRetired", 2310, 6895, "Restwert ausgeschiedener Anlagen", "Book value of assets that went"),
  undeductedMeals: plain("undeductedMeals", 4654, 6644, "Bewirtung, nicht abziehbar", "Business meals, not deductible"),
  wagesOwed: plain("wagesOwed", 1740, 3720, "Noch zu zahlende Löhne", "Wages to be paid"),
  wageTaxOwed: plain("wageTaxOwed", 1741, 3730, "Noch zu zahlende Lohnsteuer", "Wage tax to be paid"),
  socialSecurityOwed: plain("socialSecurityOwed", 1742, 3740, "Noch zu zahlende Sozialabgaben", "Social security to be paid"),
  stock: plain("stock", 3980, 1140, "Warenbestand", "Stock"),
  prepaidExpenses: plain("prepaidExpenses", 980, 1900, "Vorausbezahlte Kosten", "Costs paid ahead"),
  deferredIncome: plain("deferredIncome", 990, 3900, "Vorab erhaltene Erträge", "Income received ahead"),
  provisions: plain("provisions", 970, 3070, "Rückstellungen", "Provisions"),
  otherReceivables: plain("otherReceivables", 1500, 1300, "Sonstige Forderungen", "Other receivables"),
  otherPayables: plain("otherPayables", 1700, 3500, "Sonstige Verbindlichkeiten", "Other debts"),
  interestReceived: category("interestReceived", 2650, 7100),
  otherIncome: category("otherIncome", 2700, 4830),
  assetSales: category("assetSales", 8829, 4849),
  goods: category("goods", 3200, 5200),
  subcontractors: category("subcontractors", 3100, 5900),
  salaries: category("salaries", 4120, 6020),
  socialSecurity: category("socialSecurity", 4130, 6110),
  directorsPay: category("directorsPay", 4124, 6024),
  smallEquipment: category("smallEquipment", 4855, 6260),
  rent: category("rent", 4210, 6310),
  utilities: category("utilities", 4240, 6325),
  phone: category("phone", 4920, 6805),
  internet: category("internet", 4925, 6810),
  software: category("software", 4964, 6837),
  office: category("office", 4930, 6815),
  postage: category("postage", 4910, 6800),
  literature: category("literature", 4940, 6820),
  advertising: category("advertising", 4600, 6600),
  fares: category("fares", 4673, 6673),
  lodging: category("lodging", 4676, 6680),
  staffTravel: category("staffTravel", 4660, 6650),
  vehicle: category("vehicle", 4530, 6530),
  meals: category("meals", 4650, 6640),
  gifts: category("gifts", 4630, 6610),
  undeductedGifts: category("undeductedGifts", 4635, 6620),
  training: category("training", 4945, 6821),
  legal: category("legal", 4950, 6825),
  // Neither chart has one for them: these are for irregular expenses.
  foundingCosts: category("foundingCosts", 2309, 6969),
  bookkeeping: category("bookkeeping", 4955, 6830),
  insurance: category("insurance", 4360, 6400),
  dues: category("dues", 4380, 6420),
  bankFees: category("bankFees", 4970, 6855),
  interestPaid: category("interestPaid", 2100, 7300),
  otherExpenses: category("otherExpenses", 4900, 6300),
  equipment: category("equipment", 490, 690),
  vatPayments: plain("vatPayments", 1780, 3820, "Vorausgezahlte Umsatzsteuer", "VAT paid in advance"),
  importVat: category("importVat", 1588, 1433),
  // Without a payroll, wages are booked as they are paid out, so the tax withheld from them is a cost.
  wageTax: category("wageTax", 4100, 6000),
  tradeTax: category("tradeTax", 4320, 7610),
  corporateTax: category("corporateTax", 2200, 7600),
  incomeTax: category("incomeTax", 1810, 2150),
  shareCapital: category("shareCapital", 800, 2900),
  shareholderLoan: category("shareholderLoan", 730, 3510),
  distribution: category("distribution", 755, 3519),
  loan: category("loan", 1705, 3560),
  securityDeposit: category("securityDeposit", 1525, 1350),
  private: plain("private", 1800, 2100, "Privat entnommen", "Taken out privately"),
};

// biome-ignore format: a table
export const accountsByCase: StandardAccount[] = [
  automatic(["domestic", 19], "sales", 8400, 4400, "Umsatz 19 %", "Sales at 19%"),
  automatic(["domestic", 7], "sales", 8300, 4300, "Umsatz 7 %", "Sales at 7%"),
  automatic(["smallBusiness"], "sales", 8192, 4184, "Umsatz als Kleinunternehmer", "Sales as a Kleinunternehmer"),
  automatic(["domesticReverseCharge"], "sales", 8337, 4337, "Umsatz im Inland, Kunde schuldet USt", "Domestic sales, client owes the VAT"),
  automatic(["euService"], "sales", 8336, 4336, "Leistungen an EU-Unternehmen", "Services to EU businesses"),
  automatic(["euGoods"], "sales", 8125, 4125, "Waren an EU-Unternehmen", "Goods to EU businesses"),
  automatic(["export"], "sales", 8120, 4120, "Ausfuhren", "Exports"),
  automatic(["nonEuService"], "sales", 8338, 4338, "Leistungen in Drittländer", "Services outside the EU"),
  automatic(["exempt"], "sales", 8100, 4100, "Steuerfreier Umsatz", "Exempt sales"),
  automatic(["domestic", 19], "assetSales", 8820, 4845, "Verkauf von Anlagen 19 %", "Assets sold at 19%"),
  automatic(["domestic", 19], "cashDiscounts", 8736, 4736, "Gewährtes Skonto 19 %", "Cash discounts given at 19%"),
  automatic(["domestic", 7], "cashDiscounts", 8731, 4731, "Gewährtes Skonto 7 %", "Cash discounts given at 7%"),
  automatic(["domestic", 19], "badDebts", 2406, 6936, "Ausgefallene Forderungen 19 %", "Bad debts at 19%"),
  automatic(["domestic", 7], "badDebts", 2401, 6931, "Ausgefallene Forderungen 7 %", "Bad debts at 7%"),
  automatic(["domestic", 19], "depositsReceived", 1718, 3272, "Erhaltene Anzahlungen 19 %", "Deposits received at 19%"),
  automatic(["domestic", 7], "depositsReceived", 1711, 3260, "Erhaltene Anzahlungen 7 %", "Deposits received at 7%"),
  automatic(["purchase", 19], "goods", 3400, 5400, "Waren und Material 19 %", "Goods and materials at 19%"),
  automatic(["purchase", 7], "goods", 3300, 5300, "Waren und Material 7 %", "Goods and materials at 7%"),
  forCase(["domestic", 19], "outputVat", 1776, 3806, "Umsatzsteuer 19 %", "Output VAT 19%"),
  forCase(["domestic", 7], "outputVat", 1771, 3801, "Umsatzsteuer 7 %", "Output VAT 7%"),
  forCase(["boughtEuGoods", 19], "outputVat", 1774, 3804, "Umsatzsteuer auf EU-Waren 19 %", "Output VAT on EU goods 19%"),
  forCase(["boughtEuGoods", 7], "outputVat", 1772, 3802, "Umsatzsteuer auf EU-Waren 7 %", "Output VAT on EU goods 7%"),
  forCase(["boughtEuService"], "outputVat", 1787, 3837, "Umsatzsteuer, Reverse Charge", "Output VAT, reverse charge"),
  forCase(["boughtForeignService"], "outputVat", 1787, 3837, "Umsatzsteuer, Reverse Charge", "Output VAT, reverse charge"),
  forCase(["purchase", 19], "inputVat", 1576, 1406, "Vorsteuer 19 %", "Input VAT 19%"),
  forCase(["purchase", 7], "inputVat", 1571, 1401, "Vorsteuer 7 %", "Input VAT 7%"),
  forCase(["boughtEuGoods", 19], "inputVat", 1574, 1404, "Vorsteuer auf EU-Waren 19 %", "Input VAT on EU goods 19%"),
  forCase(["boughtEuGoods", 7], "inputVat", 1572, 1402, "Vorsteuer auf EU-Waren 7 %", "Input VAT on EU goods 7%"),
  forCase(["boughtEuService"], "inputVat", 1577, 1407, "Vorsteuer, Reverse Charge", "Input VAT, reverse charge"),
  forCase(["boughtForeignService"], "inputVat", 1577, 1407, "Vorsteuer, Reverse Charge", "Input VAT, reverse charge"),
];

// biome-ignore format: a table
/** These depend on more than a posting says. */
export const specialAccounts = {
  /** A GmbH or UG has no private accounts: its shareholder owes the money. */
  shareholder: plain("private", 1381, 1307, "Privates der Gesellschafter", "Shareholders' private items"),
  paidInPrivately: plain("private", 1890, 2180, "Privat eingelegt", "Paid in privately"),
  notYetDue19: plain("outputVat", 1766, 3816, "Umsatzsteuer 19 %, noch nicht fällig", "Output VAT 19%, not yet due"),
  notYetDue7: plain("outputVat", 1761, 3811, "Umsatzsteuer 7 %, noch nicht fällig", "Output VAT 7%, not yet due"),
  undeductedEuGoods19: automatic(["boughtEuGoods", 19], "goods", 3435, 5435, "EU-Waren 19 % ohne Vorsteuer", "EU goods at 19%, no input VAT"),
  undeductedEuGoods7: automatic(["boughtEuGoods", 7], "goods", 3430, 5430, "EU-Waren 7 % ohne Vorsteuer", "EU goods at 7%, no input VAT"),
};
