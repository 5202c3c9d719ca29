import type { Cents, Day } from "@prokura/core/pure";
import type { LedgerEntry, Posting } from "@prokura/db";

export type Line = Pick<Posting, "account" | "amount" | "taxCase" | "rate" | "part"> &
  Partial<Pick<Posting, "ownAccountId">>;

/** An entry of the ledger, with what its rows say about it. */
export interface Exported
  extends Pick<
    LedgerEntry,
    "kind" | "bookedOn" | "suppliedOn" | "voucher" | "bankAccountId" | "partnerVatId"
  > {
  isReversal: boolean;
  /** The client's or the vendor's. */
  partnerNumber: number | null;
  party: string | null;
  memo: string | null;
  documents: { id: string; name: string }[];
  /** In the ledger's order, in which a tax follows its net. */
  postings: (Line & Pick<Posting, "sollOn" | "istOn">)[];
}

/** A posting with the day on which it counts in a VAT return, if it does. */
export interface Due extends Line {
  dueOn: Day | null;
}

/** One row of the file. */
export interface Booking {
  /** Debited to `account`, and credited to `against`. The other way round if negative. */
  amount: Cents;
  account: number;
  against: number;
  /** BU-Schlüssel, for `account` */
  key?: number;
  /** Set where the row counts in a VAT return. */
  dueOn?: Day | null;
  taxCase?: Posting["taxCase"];
  /** It only makes up for DATEV's own rounding of the tax. */
  isRounding?: boolean;
}

/** The tax that belongs to the net at this place, unless it came to nothing. */
export function taxAfter<One extends Line>(lines: readonly One[], at: number): One | undefined {
  const [net, next] = [lines[at], lines[at + 1]];
  return next?.part === "tax" && next.taxCase === net?.taxCase && next.rate === net.rate ? next : undefined;
}
