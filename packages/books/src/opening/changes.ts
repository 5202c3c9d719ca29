import { type ChangeLine, type Describer, eachLocale, type Text, touchedColumns } from "@prokura/core";
import type { BankAccount } from "@prokura/db";
import { allAccounts } from "../bank/accounts/find";
import { type GroupName, groupForms, groupNames, openingForm } from "./fields";
import type { Opening } from "./load";

export const openingTitle = { de: "Umzug", en: "Moving in" };

/** Where a label alone would not say which amount is meant. */
const qualifiers: Partial<Record<GroupName, Text>> = {
  totals: { de: "Jahr bisher", en: "Year so far" },
  unfiled: { de: "Erste Voranmeldung", en: "First return" },
};

export function compareOpenings(
  before: Partial<Opening>,
  after: Partial<Opening>,
  accounts: readonly BankAccount[],
): ChangeLine[] {
  const forms = groupForms(accounts);
  const amounts = groupNames.flatMap((group) =>
    forms[group].compare(before[group] ?? {}, after[group] ?? {}).map((line) => ({
      ...line,
      label: eachLocale((locale) =>
        [qualifiers[group]?.[locale], line.label[locale]].filter(Boolean).join(": "),
      ),
    })),
  );
  return [...openingForm.compare(before, after), ...amounts];
}

/** A change may be of the row, of a column or of a single amount. */
export const describeOpening: Describer = async (context) => {
  const accounts = await allAccounts(context);
  return (change) => {
    const [, name] = change.path;
    const nested = (value: unknown): unknown => (name ? { [name]: value } : value);
    const [before, after] = touchedColumns({
      ...change,
      before: nested(change.before),
      after: nested(change.after),
    });
    return { record: openingTitle, lines: compareOpenings(before, after, accounts) };
  };
};
