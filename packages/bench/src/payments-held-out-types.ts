import type { Cents, Day } from "@prokura/core/pure";
import type { Category } from "@prokura/db";

/** A row as a bank exports it, with the answer. Money out is negative. */
export interface LabelledPayment {
  date: Day;
  amountCents: Cents;
  /** Some banks name the merchant of a card payment only in the memo. */
  party?: string;
  partyIban?: string;
  creditorId?: string;
  memo?: string;
  bookingText?: string;
  /** The answer. A refund has the category of what it refunds. */
  category: Category;
  /** Who is really behind it, however it is spelled: only for telling seen payees from unseen ones. */
  payee: string;
}

export interface HeldOutCompany {
  name: string;
  legalForm: "gmbh" | "ug" | "freelancer" | "soleTrader";
  trade: string;
  /** The payments are those of the first. */
  ownIbans: string[];
  /** The shareholders, or the one person whose business it is. */
  owners: { name: string; isDirector: boolean }[];
  /** Oldest first, over whole months. */
  payments: LabelledPayment[];
}
