import { verbatim } from "@prokura/core/pure";
import type { Account, Category, Chart } from "@prokura/db";
import { categories, type Purpose } from "../categories";
import { places } from "../reports/places";
import type { OwnAccount } from "./own";
import { type Placed, type StandardAccount, standardAccountOf, standardAccounts } from "./standard";

/** A standard account, or one that the company has added. */
export interface ChartAccount extends StandardAccount {
  ownId?: string;
}

/** A GmbH or UG has no private accounts. */
const ofCompanies = standardAccounts.filter(({ account, numbers }) =>
  account === "private" ? numbers === standardAccountOf({ account }, true).numbers : account !== "incomeTax",
);

function asChartAccount({ id, name, category, numbers }: OwnAccount): ChartAccount {
  return { ownId: id, account: category, title: verbatim(name), numbers, isAutomatic: false };
}

export function chartAccounts(own: readonly OwnAccount[], chart: Chart = "skr03"): ChartAccount[] {
  return [...ofCompanies, ...own.map(asChartAccount)].sort(
    (one, other) => one.numbers[chart] - other.numbers[chart],
  );
}

/** The one that a posting, or a sum of them, is on. */
export function accountHolding(
  all: readonly ChartAccount[],
  placed: Placed & { ownAccountId?: string | null },
): ChartAccount | undefined {
  const { skr03 } = standardAccountOf(placed, true).numbers;
  return all.find(({ ownId, numbers }) =>
    placed.ownAccountId ? ownId === placed.ownAccountId : numbers.skr03 === skr03,
  );
}

const isCategory = (account: Account): account is Category => account in categories;

/** What a person chooses to book to it. Undefined where only Prokura does. */
export function purposeFor({ account, ownId, title }: ChartAccount): Purpose | undefined {
  if (!isCategory(account)) return undefined;
  return ownId ? { category: account, own: { id: ownId, name: title.de } } : { category: account };
}

export type AccountKind = "income" | "expenses" | "balanceSheet";

export function kindOf({ account }: Pick<ChartAccount, "account">): AccountKind {
  const { booked } = places[account];
  if (booked === "profitTaxes") return "expenses";
  return booked === "income" || booked === "expenses" ? booked : "balanceSheet";
}
