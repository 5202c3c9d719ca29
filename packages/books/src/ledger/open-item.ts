import type { Day } from "@prokura/core";
import type { Paper, Posting } from "@prokura/db";
import { addedUp, type Share } from "./shares";
import { taxDayOf } from "./tax-days";

/** A posting before it is stored. */
export type NewPosting = Omit<Posting, "id" | "companyId" | "entryId" | "ownAccountId"> & {
  ownAccountId?: string;
};

/** An issued invoice, as the ledger has it. */
export interface OpenItem {
  paper: Paper;
  /** When it counts under Soll. Nothing that reduces it counts earlier. */
  taxedOn: Day;
  /** What it asks for, after credits, cash discounts and write-offs. */
  billed: Share[];
  /** The same, less what has been paid. */
  open: Share[];
}

/** From all postings that name the invoice, oldest first. */
export function openItemOf(paper: Paper, postings: readonly NewPosting[]): OpenItem {
  const receivable = postings.filter(
    (posting): posting is NewPosting & Share => posting.account === "receivables",
  );
  return {
    paper,
    taxedOn: postings.find(({ sollOn }) => sollOn)?.sollOn ?? taxDayOf(paper),
    billed: addedUp(receivable.filter(({ cashOn }) => !cashOn)),
    open: addedUp(receivable),
  };
}
