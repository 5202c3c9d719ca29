import type { Day } from "@prokura/core";
import type { NewPosting } from "../../ledger/open-item";
import type { LedgerSum } from "../../ledger/sums";
import { monthStart } from "../../paper/months";

/** What `sumsOver` would read, though not yet added up. */
export function sumsOf(postings: readonly NewPosting[], view: "sollOn" | "istOn"): LedgerSum[] {
  return postings.flatMap(({ [view]: day, account, taxCase, rate, part, amount }) =>
    day ? { month: monthStart(day), account, ownAccountId: null, taxCase, rate, part, amount } : [],
  );
}

export function sold(month: Day, taxCase: LedgerSum["taxCase"], euros: number): LedgerSum {
  const rate = taxCase === "domestic" ? 19 : 0;
  return {
    month,
    account: "sales",
    ownAccountId: null,
    taxCase,
    rate,
    part: "net",
    amount: -Math.round(euros * 100),
  };
}
