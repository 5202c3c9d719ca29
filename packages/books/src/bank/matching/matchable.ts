import type { Cents, Day } from "@prokura/core/pure";
import type { Transaction } from "@prokura/db";

/** A payment that was recorded by hand, as far as no transaction covers it yet. */
export interface Recorded {
  id: string;
  paidOn: Day;
  amount: Cents;
  euros: Cents;
}

/** An invoice, a bill or a receipt. Amounts are in its currency, with the sign that a statement would give them. */
export interface Matchable {
  kind: "invoice" | "bill" | "receipt";
  id: string;
  /** Its number here: `RE-2027-0004`, `ER-12` or `B-7`. */
  number: string;
  /** What a memo may call it. */
  references: string[];
  party: string;
  partyKey: string;
  iban: string | null;
  issuedOn: Day | null;
  dueOn: Day | null;
  currency: string;
  /** What one euro buys, where it says. */
  rate: number | null;
  gross: Cents;
  open: Cents;
  /** The money that has moved for it and not come back. */
  paid: Cents;
  recorded: Recorded[];
  /** What may be kept back from all that is open. */
  discount: { amount: Cents; until: Day } | null;
  tip: Cents;
  /** By card or direct debit, so within days. */
  isCollected: boolean;
  isWrittenOff: boolean;
  /** Paying it would book what a person has yet to decide. */
  needsPerson: boolean;
  /** A bill's own document. */
  receiptId: string | null;
}

/** A transaction, with what it has been given so far. */
export interface Linked extends Transaction {
  /** What its matches leave. */
  rest: Cents;
  matchedIds: string[];
  receiptIds: string[];
  /** It has a receipt, or pays a bill that has one. */
  hasProof: boolean;
  /** The documents that a person has taken away from it. */
  dismissedIds: string[];
}

/** A receipt proves the whole transaction. An invoice or a bill can only have what is not matched yet. */
export function amountFor(transaction: Linked, { kind }: Pick<Matchable, "kind">): Cents {
  return kind === "receipt" ? transaction.amount : transaction.rest;
}
