import { type Cents, sum } from "@prokura/core/pure";
import type { Account, LedgerView, Posting } from "@prokura/db";
import { type Period, periodKey } from "../periods/period";
import type { LedgerSum } from "./sums";

/** Which postings make up a figure. The same selection adds it up and lists the items behind it. */
export interface Selection {
  accounts?: readonly Account[];
  /** `null`: those on none of the company's own accounts. */
  ownAccountId?: string | null;
  /** `null` among them: those without any. */
  taxCases?: readonly Posting["taxCase"][];
  rate?: number;
  part?: "net" | "tax";
}

export function isSelected(one: Omit<LedgerSum, "month" | "amount">, selection: Selection): boolean {
  const { accounts, ownAccountId = one.ownAccountId, taxCases, rate = one.rate, part = one.part } = selection;
  return (
    (accounts?.includes(one.account) ?? true) &&
    (taxCases?.some((taxCase) => taxCase === one.taxCase) ?? true) &&
    ownAccountId === one.ownAccountId &&
    rate === one.rate &&
    part === one.part
  );
}

/** A debit is positive. */
export function totalIn(sums: readonly LedgerSum[], selection: Selection): Cents {
  return sum(sums.filter((one) => isSelected(one, selection)).map(({ amount }) => amount));
}

export type Side = "debit" | "credit";

/** So that what stands on `side` is positive. */
export function signed(debit: Cents, side: Side): Cents {
  return side === "debit" ? debit : 0 - debit;
}

/** The company's page that lists them. Without a `side`, sales and their tax count as positive, and so do costs. */
export function itemsPath(view: LedgerView, period: Period, selection: Selection, side?: Side): string {
  const query = new URLSearchParams({ view, period: periodKey(period) });
  for (const [name, value] of Object.entries({ ...selection, side })) {
    if (value !== undefined)
      query.set(
        name,
        [value]
          .flat()
          .map((one) => one ?? "none")
          .join(),
      );
  }
  return `/reports/items?${query}`;
}
