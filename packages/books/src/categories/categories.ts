import type { Text } from "@prokura/core/pure";
import type { Category, Vat } from "@prokura/db";

export interface CategoryFacts {
  title: Text;
  /** Only the first two make up profit. */
  kind: "income" | "expense" | "asset" | "tax" | "neutral";
  /** What is usual. Absent where it never bears any. */
  vat?: Vat;
  /** The statement, a contract or a notice is proof enough, as long as no input tax is claimed. */
  needsNoReceipt?: true;
  /** A tax that profit by cash counts when it is paid (§ 4(3) EStG). */
  countsByCash?: true;
  /** Absent where it suits a GmbH or UG and a person's business alike. */
  only?: "company" | "person";
}

const ofKind =
  (kind: CategoryFacts["kind"]) =>
  (de: string, en: string, facts: Omit<CategoryFacts, "title" | "kind">): CategoryFacts => ({
    title: { de, en },
    kind,
    ...facts,
  });

const income = ofKind("income");
const expense = ofKind("expense");
const asset = ofKind("asset");
const tax = ofKind("tax");
const neutral = ofKind("neutral");

export const categories: Record<Category, CategoryFacts> = {
  sales: income("Umsatz ohne Rechnung hier", "Sales without an invoice here", { vat: "vat19" }),
  interestReceived: income("Zinserträge", "Interest received", { vat: "none", needsNoReceipt: true }),
  otherIncome: income("Zuschüsse und sonstige Einnahmen", "Grants and other income", { vat: "none" }),
  assetSales: income("Verkauf und Entnahme von Anlagen", "Assets sold or withdrawn", { vat: "vat19" }),
  goods: expense("Waren und Material", "Goods and materials", { vat: "vat19" }),
  subcontractors: expense("Fremdleistungen", "Subcontractors", { vat: "vat19" }),
  salaries: expense("Löhne und Gehälter", "Salaries", { needsNoReceipt: true }),
  socialSecurity: expense("Sozialabgaben", "Social security", { needsNoReceipt: true }),
  directorsPay: expense("Geschäftsführergehalt", "Director's pay", { needsNoReceipt: true, only: "company" }),
  smallEquipment: expense("Geräte bis 800 € netto", "Equipment up to 800 € net", { vat: "vat19" }),
  rent: expense("Miete und Coworking", "Rent and coworking", { vat: "none", needsNoReceipt: true }),
  utilities: expense("Strom, Gas und Wasser", "Electricity, gas and water", { vat: "vat19" }),
  phone: expense("Telefon", "Phone", { vat: "vat19" }),
  internet: expense("Internet und Hosting", "Internet and hosting", { vat: "vat19" }),
  software: expense("Software", "Software", { vat: "vat19" }),
  office: expense("Bürobedarf", "Office supplies", { vat: "vat19" }),
  postage: expense("Porto und Versand", "Postage and shipping", { vat: "none" }),
  literature: expense("Fachliteratur", "Books and journals", { vat: "vat7" }),
  advertising: expense("Werbung", "Advertising", { vat: "vat19" }),
  fares: expense("Fahrtkosten", "Fares", { vat: "vat7" }),
  lodging: expense("Übernachtungen", "Hotels", { vat: "vat7" }),
  staffTravel: expense("Reisekosten der Mitarbeiter", "Staff travel", { vat: "none" }),
  vehicle: expense("Fahrzeugkosten", "Vehicle costs", { vat: "vat19" }),
  meals: expense("Bewirtung", "Business meals", { vat: "vat7" }),
  gifts: expense("Geschenke bis 50 € je Person", "Gifts up to 50 € a person", { vat: "vat19" }),
  undeductedGifts: expense("Geschenke über 50 € je Person", "Gifts over 50 € a person", { vat: "vat19" }),
  training: expense("Fortbildung", "Training", { vat: "vat19" }),
  legal: expense("Rechts- und Beratungskosten", "Legal and advisory fees", { vat: "vat19" }),
  foundingCosts: expense("Gründungskosten", "Founding costs", { vat: "vat19", only: "company" }),
  bookkeeping: expense("Buchführung und Steuerberatung", "Bookkeeping and tax advice", { vat: "vat19" }),
  insurance: expense("Versicherungen", "Insurance", { needsNoReceipt: true }),
  dues: expense("Beiträge und Gebühren", "Dues and official fees", { vat: "none" }),
  bankFees: expense("Bankgebühren", "Bank fees", { vat: "none", needsNoReceipt: true }),
  interestPaid: expense("Zinsaufwand", "Interest paid", { needsNoReceipt: true }),
  otherExpenses: expense("Sonstige Ausgaben", "Other expenses", { vat: "vat19" }),
  equipment: asset("Anlagen über 800 € netto", "Equipment over 800 € net", { vat: "vat19" }),
  vatPayments: tax("Umsatzsteuer", "VAT", { needsNoReceipt: true, countsByCash: true }),
  importVat: tax("Einfuhrumsatzsteuer", "Import VAT", { countsByCash: true }),
  wageTax: tax("Lohnsteuer", "Wage tax", { needsNoReceipt: true, countsByCash: true }),
  tradeTax: tax("Gewerbesteuer", "Trade tax", { needsNoReceipt: true }),
  corporateTax: tax("Körperschaftsteuer", "Corporate tax", { needsNoReceipt: true, only: "company" }),
  incomeTax: tax("Einkommensteuer (privat)", "Income tax (private)", {
    needsNoReceipt: true,
    only: "person",
  }),
  shareCapital: neutral("Stammkapital", "Share capital", { needsNoReceipt: true, only: "company" }),
  shareholderLoan: neutral("Gesellschafterdarlehen", "Shareholder loan", {
    needsNoReceipt: true,
    only: "company",
  }),
  distribution: neutral("Gewinnausschüttung", "Profit distribution", {
    needsNoReceipt: true,
    only: "company",
  }),
  loan: neutral("Darlehen und Tilgung", "Loan and repayment", { needsNoReceipt: true }),
  securityDeposit: neutral("Kaution", "Security deposit", { needsNoReceipt: true }),
  private: neutral("Privat", "Private", { needsNoReceipt: true }),
  transfer: neutral("Umbuchung zwischen eigenen Konten", "Transfer between own accounts", {
    needsNoReceipt: true,
  }),
};

export function categoriesFor(legalForm: string | null): Category[] {
  const form = legalForm === "ug" || legalForm === "gmbh" ? "company" : "person";
  return (Object.keys(categories) as Category[]).filter((id) => (categories[id].only ?? form) === form);
}
