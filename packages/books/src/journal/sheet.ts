import { addDays, type Cents, type Context, type Day } from "@prokura/core";
import type { Posting } from "@prokura/db";
import { kindOf } from "../chart/accounts";
import { standardAccountOf, standardAccounts } from "../chart/standard";
import { type Selection, totalIn } from "../ledger/selection";
import { beginningOfBooks, sumsOver } from "../ledger/sums";
import { type TaxCase, taxCaseTitles } from "../reports/items/tax-cases";
import { allAccounts } from "../reports/places";
import { fiscalYearOf, type Scope } from "../reports/scope";
import type { Named } from "./accounts";

/** A debit is positive. */
export interface Balances {
  broughtForward: Cents;
  change: Cents;
  balance: Cents;
}

const anyTaxCase: Posting["taxCase"][] = [null, ...(Object.keys(taxCaseTitles) as TaxCase[])];

/** The postings on an account. */
export function selectionOf({ account, numbers, ownId, isGeneral, rate }: Named): Selection {
  if (ownId) return { ownAccountId: ownId };
  const general = standardAccountOf({ account }).numbers.skr03;
  const accounts = allAccounts.filter((one) => standardAccountOf({ account: one }).numbers.skr03 === general);
  if (isGeneral) return { accounts };
  if (!standardAccounts.some((one) => one.account === account && one.taxCase))
    return { accounts, ownAccountId: null };
  const taxCases = anyTaxCase.filter(
    (taxCase) =>
      standardAccountOf({ account, taxCase, rate: rate === 7 ? 7 : 19 }).numbers.skr03 === numbers.skr03,
  );
  return { accounts, ownAccountId: null, taxCases, rate };
}

/** At the end of `day`. Income and costs begin anew with the fiscal year in which the period does. */
export async function balanceOn(context: Context, account: Named, scope: Scope, day: Day): Promise<Cents> {
  const { period, fiscalYearStart } = scope;
  const from =
    kindOf(account) === "balanceSheet" ? beginningOfBooks : fiscalYearOf(period.from, fiscalYearStart).from;
  return day < from ? 0 : totalIn(await sumsOver(context, "booked", { from, to: day }), selectionOf(account));
}

export async function balancesOf(context: Context, account: Named, scope: Scope): Promise<Balances> {
  const broughtForward = await balanceOn(context, account, scope, addDays(scope.period.from, -1));
  const balance = await balanceOn(context, account, scope, scope.period.to);
  return { broughtForward, change: balance - broughtForward, balance };
}
