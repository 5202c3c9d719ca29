import type { Context, FieldView } from "@prokura/core";
import type { BankAccount } from "@prokura/db";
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
