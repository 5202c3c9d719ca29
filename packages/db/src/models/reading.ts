// What is read from a receipt or an incoming invoice. Days are `YYYY-MM-DD`, and amounts are hundredths of the currency.

import type { Party } from "./paper";

export interface ReadRate {
  /** Percent. A foreign one is possible. */
  rate: number;
  net: number;
  tax: number;
  /** UNTDID 5305, such as `S` or `AE`, where the document says. */
  code?: string;
  exemptionReason?: string;
}

export interface ReadLine {
  description: string;
  quantity?: number;
  /** UN/ECE Recommendation 20. */
  unitCode?: string;
  /** Net, in currency units, since it may have more than two decimals. */
  price?: number;
  net: number;
  rate?: number;
  /** An allowance or a charge on the whole invoice. It stands among the lines, so that they add up to the net. */
  isAdjustment?: true;
}

export type ReadField =
  "merchant" | "reference" | "issuedOn" | "dueOn" | "currency" | "gross" | "rates" | "iban";

/** Amounts have the signs that the document gives them. What could not be read is absent. */
export interface ReadDocument {
  readBy: "xml" | "text" | "ocr" | "model";
  /** Of an e-invoice, such as "XRechnung (UBL)". */
  format?: string;
  /** UNTDID 1001: 380 is an invoice, 381 a credit note. A till receipt has none. */
  typeCode?: string;
  number?: string;
  issuedOn?: string;
  /** The day of the supply, or the first of its period. */
  suppliedOn?: string;
  suppliedUntil?: string;
  dueOn?: string;
  currency?: string;
  net?: number;
  gross?: number;
  prepaid?: number;
  /** Paid on top of the gross, as the receipt shows it. */
  tip?: number;
  /** What is left to pay after prepayments and rounding. */
  due?: number;
  /** The number of the invoice that it corrects or follows. */
  precedingNumber?: string;
  buyerReference?: string;
  orderReference?: string;
  rates: ReadRate[];
  seller: Partial<Party> & { taxNumber?: string };
  buyer?: Partial<Party>;
  lines: ReadLine[];
  notes: string[];
  payment: {
    means?: "transfer" | "directDebit" | "card" | "cash";
    iban?: string;
    bic?: string;
    accountHolder?: string;
    /** What to write on the transfer. */
    memo?: string;
    terms?: string;
    cashDiscounts?: { days: number; percent: number }[];
  };
  /** What a person has to check, whether or not it has a value. */
  unsure: ReadField[];
}
