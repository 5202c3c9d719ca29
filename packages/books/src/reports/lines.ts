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

/** The account's line, and one for each account that the company has added under it. */
export function linesOfAccount(account: Account, side: Side, own: readonly OwnAccount[]): Line[] {
  const accounts = [account];
  const added = own.filter(({ category }) => category === account);
  return [
    { label: accountTitles[account], selection: { accounts, ownAccountId: added[0] && null }, side },
    ...added.map(({ id, name }) => ({
      label: verbatim(name),
      selection: { accounts, ownAccountId: id },
      side,
    })),
  ];
}
