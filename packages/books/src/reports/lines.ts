import { type Cents, type Text, verbatim } from "@prokura/core";
import type { Account } from "@prokura/db";
import type { OwnAccount } from "../chart/own";
import { type Selection, type Side, signed, totalIn } from "../ledger/selection";
import type { LedgerSum } from "../ledger/sums";
import { accountTitles } from "./places";

/** What a figure of a report is made of, whatever the period. */
export interface Line {
  label: Text;
  selection: Selection;
  /** The side that counts as positive. */
  side: Side;
}

export function amountOf({ selection, side }: Line, sums: readonly LedgerSum[]): Cents {
  return signed(totalIn(sums, selection), side);
}

/** The line without the accounts that the company has added under it, and one for each of those. */
export function withOwnAccounts(line: Line, own: readonly OwnAccount[]): Line[] {
  const { selection, side } = line;
  const added = own.filter(({ category }) => selection.accounts?.includes(category));
  if (added.length === 0) return [line];
  return [
    { ...line, selection: { ...selection, ownAccountId: null } },
    ...added.map(({ id, name }) => ({
      label: verbatim(name),
      selection: { ...selection, ownAccountId: id },
      side,
    })),
  ];
}

export function lineOfAccount(account: Account, side: Side): Line {
  return { label: accountTitles[account], selection: { accounts: [account] }, side };
}
