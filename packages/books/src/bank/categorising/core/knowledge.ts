import type { BankAccount, Category, Movement, Rule, Transaction, Vat, Vendor } from "@prokura/db";
import type { Memory } from "./memory";

/** What the categoriser reads of a transaction. */
export interface Payment extends Pick<Transaction, "number" | "bookedOn" | "amount" | "party" | "memo"> {
  accountId?: string;
  partyIban?: string | null;
  bookingText?: string | null;
  creditorId?: string | null;
  foreignCurrency?: string | null;
  movement?: Movement | null;
  /** One that is linked to it. */
  receipt?: { number: number; merchant: string };
}

/** The owner, a shareholder or a director: a person or a company. */
export interface Insider {
  name: string;
  isDirector: boolean;
}

/** Someone who has paid privately, and has not had it all back. */
export interface Creditor {
  name: string;
  owed: number;
}

/** The business itself. */
export interface Business {
  name: string | null;
  legalForm: string | null;
  taxNumber?: string | null;
  /** The day of its deed. */
  foundedOn?: string;
  accounts: readonly (Pick<BankAccount, "id" | "name" | "kind" | "iban"> & Partial<BankAccount>)[];
  insiders: readonly Insider[];
  creditors?: readonly Creditor[];
}

export type Condition = Pick<Rule, "party" | "memo" | "iban" | "direction" | "least" | "most">;

export interface Knowledge {
  business: Business;
  /** The newest first. */
  rules: readonly (Condition &
    Pick<Rule, "number" | "category" | "own" | "vat"> &
    Partial<Pick<Rule, "businessShare">>)[];
  memory: Memory;
  vendors: readonly Pick<Vendor, "name" | "nameKey" | "iban" | "country" | "category">[];
  /** The small model's, by `guessKey`. */
  guesses: ReadonlyMap<string, { category: Category; vat: Vat }>;
}

export const isCompany = ({ legalForm }: Pick<Business, "legalForm">): boolean =>
  legalForm === "ug" || legalForm === "gmbh";
