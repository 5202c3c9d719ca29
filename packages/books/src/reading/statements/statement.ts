import type { Cents, Day, Text } from "@prokura/core/pure";
import type { ListedExpense, Movement, Provider } from "@prokura/db";
import type { TableLayout } from "./mapping";

/** One row of a statement. Money out is negative, and what the file does not say is absent. */
export interface StatementEntry {
  /** The booking day, or for a pending row whatever day it has. */
  date: Day;
  valueDate?: Day;
  amountCents: Cents;
  currency: string;
  pending: boolean;
  /** The IBAN or number of the account, as `StatementAccount.id`. */
  account?: string;
  party?: string;
  partyIban?: string;
  memo?: string;
  bookingText?: string;
  endToEndId?: string;
  creditorId?: string;
  /** The bank's or provider's own id for it. */
  bankReference?: string;
  /** Charged on top of the amount, as PayPal does, and so negative. The balance moves by both. */
  feeCents?: Cents;
  foreign?: { amountCents: Cents; currency: string };
  /** In another currency: the euros that amount and fee together were converted from or to. */
  euroCents?: Cents;
  /** Whose export it is from, and what that says it is. */
  provider?: Provider;
  movement?: Movement;
  /** It is the sum of all refunds so far of the payment that `bankReference` names. */
  isRunningTotal?: boolean;
  /** Only in an expense list, where `account` is what it says the row was paid with. */
  listed?: ListedExpense;
  /** As camt states it: `BOOK` or `PDNG`. */
  status?: string;
  /** How many payments camt lists under it (`TxDtls`), whether they add up or not. */
  detailCount?: number;
  /** The payments of a batch, where they add up to it. */
  details?: Omit<StatementEntry, "details">[];
}

export interface Balance {
  date?: Day;
  amountCents: Cents;
}

/** One for each account and currency in a file. */
export interface StatementAccount {
  id?: string;
  iban?: string;
  bic?: string;
  name?: string;
  currency: string;
  opening?: Balance;
  closing?: Balance;
  /** Whether its rows lead from each balance that the file states to the next. Absent where it states too few. */
  isBalanced?: boolean;
}

export interface StatementSummary {
  format: "camt.052" | "camt.053" | "camt.054" | "mt940" | "csv" | "xlsx";
  accounts: StatementAccount[];
  /** Rows that are no payment, such as declined ones, counted by cause. */
  skipped: { cause: Text; count: number }[];
  warnings: Text[];
  /** How a CSV file or workbook was read. While it has `questions`, no entry was handed over. */
  layout?: TableLayout;
}

/** Yields the entries in the order of the file, between them the share of it that is done, and ends with the summary. */
export type Reading = Generator<StatementEntry | number, StatementSummary>;
