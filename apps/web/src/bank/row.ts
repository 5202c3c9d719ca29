import type { ListedTransaction, Mark } from "@prokura/books";
import { takesBusinessShare, undivided } from "@prokura/books/categories";
import type { Cents, Localized } from "@prokura/core";
import type { Category } from "./types";

/** An invoice, a bill or a receipt that may belong to a transaction. */
export interface Offer {
  isReceipt: boolean;
  title: string;
  detail: string;
  /** What links the two. */
  action: string;
  input: Record<string, unknown>;
}

/** What the browser knows of a transaction that it works on. */
export interface ReviewRow
  extends Pick<ListedTransaction, "id" | "amount" | "currency" | "status" | "parts" | "memo"> {
  href: string;
  title: string;
  /** Day, number and account. */
  about: string;
  /** Whom a rule would name. */
  party?: string;
  /** The invoices and bills that it pays. */
  pays: string[];
  /** What those leave for its parts. */
  rest: Cents;
  why?: string;
  receipt?: Localized<Mark>;
  lacksReceipt: boolean;
  likely: Category[];
  offer?: Offer;
  /** Shown before it is given a category. */
  caution?: string;
  /** Why it cannot be posted yet. */
  obstacle?: string;
}

export const isChecked = ({ status }: ReviewRow): boolean => status === "checked";

/** There is something to say yes to. */
export const canConfirm = ({ status }: ReviewRow): boolean => status === "suggested" || status === "booked";

/** It has one category, and that is a cost. */
export function canShare({ parts }: Pick<ReviewRow, "parts">): boolean {
  const [only, another] = new Set(undivided(parts).map(({ category }) => category));
  return only !== undefined && !another && takesBusinessShare(only);
}

/** Not all of it pays invoices or bills, so it takes a category. */
export const hasRest = ({ rest, pays }: ReviewRow): boolean => rest !== 0 || pays.length === 0;
