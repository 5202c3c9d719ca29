import type { Day } from "./calendar";
import type { Cents } from "./money";
import type { Choice } from "./refusal";
import type { Text } from "./text";

/** How far an IBAN can be trusted to be a vendor's. IBANs are in groups of four. */
export interface IbanStanding {
  vendorId: string;
  iban: string;
  /** Where it came from, as a sentence. */
  source: Text;
  /** Absent until a person has checked it. */
  checkedOn?: Day;
  /** The one that was last checked or paid, where that is another. */
  earlier?: { label: Text; iban: string };
}

/** A bill or a credit note, whose `open` is negative. */
export interface TransferBill {
  id: string;
  title: string;
  open: Cents;
  currency: string;
}

/** Payee and memo are spelt as the bank gets them. */
export interface TransferPayment {
  endToEndId: string;
  payee: string;
  account: IbanStanding;
  memo: string;
  amount: Cents;
  bills: (TransferBill & { cashDiscount: Cents })[];
}

/** Payments that a person takes to their bank. Nothing here moves money. */
export interface Transfer {
  from?: { name: string; iban: string };
  executeOn: Day;
  total: Cents;
  payments: TransferPayment[];
  leftOut: (TransferBill & { reason: Text; isByChoice?: boolean })[];
  /** The own accounts that it could be paid from. */
  accounts: Choice[];
  /** The link's input for the same draft, which a page changes to revise it. */
  request: { bills: string[]; without: string[]; account?: string; executeOn?: Day };
}
