import { type Context, type FieldView, pickField } from "@prokura/core";
import type { BankAccount } from "@prokura/db";
import { accountChoice } from "../bank/accounts/find";
import { isIncorporated } from "../paper/parties";
import { periodKey } from "../periods/period";
import { profitViewOf } from "../reports/profit";
import { balanceAccounts, balanceLineOf } from "./balance-lines";
import { lastFiledElsewhere, unfiledDays } from "./earlier-returns";
import { groupForms, groupNames, openingForm } from "./fields";
import type { Stated } from "./plan";
import { totalLinesFor } from "./total-lines";

/** Every field that suits the business, with what is stated. An amount's path is like `totals.rent`. */
export function openingFields(
  { company }: Context,
  { opening, returnsFrom, calendar }: Stated,
  accounts: readonly BankAccount[],
): FieldView[] {
  const filedUntil = returnsFrom && periodKey(lastFiledElsewhere(calendar));
  const forms = groupForms(accounts);
  const suiting = {
    accounts: undefined,
    euros: undefined,
    balances: balanceAccounts.filter(
      (account) => isIncorporated(company) || !balanceLineOf(account).isCompanys,
    ),
    totals: Object.values(totalLinesFor(profitViewOf(company))).flat(),
    unfiled: unfiledDays(calendar) ? undefined : [],
  };
  const amounts = groupNames.flatMap((group) =>
    forms[group]
      .view(opening?.[group] ?? {})
      .filter(({ path, value }) => value !== null || (suiting[group]?.some((name) => name === path) ?? true))
      .map((one) => ({ ...one, path: `${group}.${one.path}` })),
  );
  return [...openingForm.view({ ...opening, filedUntil }), ...amounts];
}

/** What guided mode asks. The longer lists have their forms on the page. */
export function chatFields(context: Context, stated: Stated, accounts: readonly BankAccount[]): FieldView[] {
  const single = openingFields(context, stated, accounts).filter(({ path }) => !path.includes("."));
  const choices = accounts.filter(({ currency }) => currency === "EUR").map(accountChoice);
  const [first] = choices;
  if (!first) return single;
  const label = {
    de: "Sein Stand am Abend vor dem Start",
    en: "Its balance on the evening before the start",
  };
  return [
    ...single,
    pickField("account", { de: "Konto", en: "Account" }, choices, first.value),
    { path: "balance", control: "money", label, optional: true, value: null, notes: [] },
  ];
}
