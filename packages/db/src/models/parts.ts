// What transactions and bills store as JSON: what the money was for.

/** Each is also an account of the ledger. */
export type Category =
  | "sales"
  | "interestReceived"
  | "otherIncome"
  | "assetSales"
  | "goods"
  | "subcontractors"
  | "salaries"
  | "socialSecurity"
  | "directorsPay"
  | "smallEquipment"
  | "rent"
  | "utilities"
  | "phone"
  | "internet"
  | "software"
  | "office"
  | "postage"
  | "literature"
  | "advertising"
  | "fares"
  | "lodging"
  | "staffTravel"
  | "vehicle"
  | "meals"
  | "gifts"
  | "undeductedGifts"
  | "training"
  | "legal"
  | "foundingCosts"
  | "bookkeeping"
  | "insurance"
  | "dues"
  | "bankFees"
  | "interestPaid"
  | "otherExpenses"
  | "equipment"
  | "vatPayments"
  | "importVat"
  | "wageTax"
  | "tradeTax"
  | "corporateTax"
  | "incomeTax"
  | "shareCapital"
  | "shareholderLoan"
  | "distribution"
  | "loan"
  | "securityDeposit"
  | "private"
  | "transfer";

/** With `vat19` and `vat7` the amount includes the tax. With the last four it is net, and the buyer owes the tax. */
export type Vat = "vat19" | "vat7" | "none" | "euService" | "foreignService" | "euGoods19" | "euGoods7";

export interface Part {
  /** In its record's currency, and with its record's sign. */
  amount: number;
  category: Category;
  /** One of the company's own accounts, which counts as `category` does. Its name never changes. */
  own?: { id: string; name: string };
  vat: Vat;
  /** The included tax as a document states it, with the same sign. Otherwise it is worked out. */
  tax?: number;
  /** Set where a receipt gave it its VAT: what it had before. */
  vatBefore?: Vat;
  /** § 19 UStG applied when it was categorised, which a later change of status does not alter. */
  smallBusiness?: true;
  /** In percent. As stored, the amount is that share alone, and the private rest follows as a part of its own. */
  businessShare?: number;
  /** Marks that rest, with the VAT of the whole. */
  restOf?: Vat;
  note?: string;
}
