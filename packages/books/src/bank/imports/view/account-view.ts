import type { Cents, Choice, Context, Text } from "@prokura/core";
import type { BankAccount, ImportSection, Tally } from "@prokura/db";
import { accountChoice } from "../../accounts/find";
import { possibleAccounts, statedAccount } from "../comparing/assign-accounts";
import { isList, paidWith, sourceChoices } from "../lists/sources";
import { type Period, periodOf } from "../period";
import { tallyOf } from "../tally";
import { gapsBefore } from "./gaps";

/** What an import's files say of one account. */
export interface AccountView
  extends Pick<
    ImportSection,
    "accountKey" | "accountId" | "isNew" | "name" | "kind" | "statedId" | "currency"
  > {
  /** What a person may choose besides a new account. Absent where the file settles it. */
  choices?: Choice[];
  /** Of an expense list: what it says these rows were paid with, which may be nothing. */
  paidWith?: string;
  tally: Required<Tally>;
  period?: Period;
  opening?: Cents;
  closing?: Cents;
  /** Absent where the files state too few balances to tell. */
  isBalanced?: boolean;
  gaps: Text[];
}

export async function viewAccount(
  context: Context,
  own: ImportSection[],
  accounts: BankAccount[],
): Promise<AccountView[]> {
  const inOrder = own.toSorted((one, other) => endOf(one).localeCompare(endOf(other)));
  const [first] = inOrder;
  if (!first) return [];
  const { accountKey, accountId, isNew, kind, statedId, currency } = first;
  const checks = own.flatMap(({ isBalanced }) => isBalanced ?? []);
  return [
    {
      accountKey,
      accountId,
      isNew,
      name: accounts.find(({ id }) => id === accountId)?.name ?? first.name,
      kind,
      statedId,
      currency,
      paidWith: isList(first) ? paidWith(first) : undefined,
      choices: isList(first)
        ? sourceChoices(accounts)
        : statedAccount(first, accounts)
          ? undefined
          : possibleAccounts(first, accounts).map(accountChoice),
      tally: tallyOf(own),
      period: periodOf(own),
      opening: inOrder.find(({ opening }) => opening !== null)?.opening ?? undefined,
      closing: inOrder.findLast(({ closing }) => closing !== null)?.closing ?? undefined,
      isBalanced: checks.length > 0 ? checks.every(Boolean) : undefined,
      gaps: await gapsBefore(context, inOrder),
    },
  ];
}

const endOf = ({ closingOn, lastOn }: ImportSection): string => closingOn ?? lastOn ?? "";
