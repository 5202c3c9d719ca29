// What invoices and offers store as JSON. Days are `YYYY-MM-DD`, and amounts are hundredths of the currency.

export type Unit =
  "piece" | "hour" | "day" | "week" | "month" | "year" | "flat" | "km" | "kg" | "m" | "sqm" | "litre";
export type VatRate = 19 | 7 | 0;

/** How VAT applies to a whole document. Only `domestic` shows any. */
export type Treatment =
  | "domestic"
  | "smallBusiness"
  | "domesticReverseCharge"
  | "euService"
  | "euGoods"
  | "export"
  | "nonEuService"
  | "exempt";

export interface Line {
  description: string;
  /** At most three decimals. A negative one takes something off. */
  quantity: number;
  unit: Unit;
  /** Net, for one unit, and never negative. */
  price: number;
  /** Percent, with at most two decimals. */
  discount?: number;
  /** Counts only where the treatment is `domestic`. */
  rate: Exclude<VatRate, 0>;
}

/** What a person enters. What is absent follows from the client and the settings. */
export interface Terms {
  lines: Line[];
  /** Percent off all lines. */
  discount?: number;
  supplies?: "services" | "goods";
  treatment?: Treatment;
  exemptionReason?: string;
  /** ISO 4217, of a currency with hundredths; euros unless said. */
  currency?: string;
  /** What one euro buys, as the ministry publishes it (§ 16(6) UStG). */
  exchangeRate?: number;
  issuedOn?: string;
  suppliedFrom?: string;
  /** Absent where the supply took one day. */
  suppliedUntil?: string;
  /** Of an offer. */
  validUntil?: string;
  paymentDays?: number;
  cashDiscountDays?: number;
  cashDiscountPercent?: number;
  subject?: string;
  intro?: string;
  closing?: string;
  buyerReference?: string;
  orderReference?: string;
}

export interface Party {
  name?: string;
  contactName?: string;
  email?: string;
  phone?: string;
  street?: string;
  postcode?: string;
  city?: string;
  country: string;
  vatId?: string;
}

export interface Seller extends Party {
  legalForm?: "ug" | "gmbh" | "soleTrader" | "freelancer";
  /** § 19 UStG. Absent until the company has said. */
  smallBusiness?: boolean;
  /** In 13 digits. */
  taxNumber?: string;
  website?: string;
  representatives?: string;
  seat?: string;
  registerCourt?: string;
  registerNumber?: string;
  iban?: string;
  bic?: string;
  accountHolder?: string;
  footer?: string;
  logoFileId?: string;
}

export interface Buyer extends Party {
  number?: number;
  kind: "business" | "consumer" | "authority";
}

/** All that is charged at one rate: `lines - discount - deposits = net`, and the tax on that. */
export interface RateTotal {
  rate: VatRate;
  lines: number;
  discount: number;
  deposits: number;
  net: number;
  tax: number;
}

export interface Totals {
  /** The net of each line, after its own discount. */
  lines: number[];
  rates: RateTotal[];
  net: number;
  tax: number;
  gross: number;
}

export interface Referred {
  number: string;
  issuedOn: string;
}

/** A deposit invoice, as the final one deducts it (§ 14(5) UStG). */
export interface Deposit extends Referred {
  rates: Pick<RateTotal, "rate" | "net" | "tax">[];
}

export type InvoiceKind = "invoice" | "deposit" | "final" | "cancellation" | "credit";

/**
 * All that a document says. Screen, PDF, XML and postings are made from this alone, and issuing freezes it.
 * Amounts are what the buyer owes, so those of a cancellation or a credit are negative.
 */
export interface Paper extends Terms {
  kind: InvoiceKind | "offer";
  /** Absent in a draft. */
  number?: string;
  language: "de" | "en";
  treatment: Treatment;
  currency: string;
  issuedOn: string;
  dueOn?: string;
  /** Nobody gave a time of supply, so it is the month of issue. Whoever issues is told. */
  isSupplyAssumed?: boolean;
  seller: Seller;
  buyer: Buyer;
  /** The invoice that a cancellation or a credit corrects. */
  corrects?: Referred;
  deposits: Deposit[];
  totals: Totals;
}
