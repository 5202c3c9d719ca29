import { type Context, type Field, field, plainForm, refuse, sameWords, type Text } from "@prokura/core";
import type { Category, Chart } from "@prokura/db";
import { categoryField } from "../bank/transactions/parts";
import { categories, categoriesFor } from "../categories";
import { loadTaxSettings } from "../taxes/settings/load";
import { readNumber } from "./numbers/read-number";
import { type OwnAccount, ownAccountsOf } from "./own";
import { chartLabels, numberLabel, otherChart } from "./words";

const mostOwnAccounts = 200;

const lent: readonly Category[] = ["loan", "shareholderLoan", "securityDeposit"];

/** Taxes, capital and transfers stay on the accounts where returns and DATEV look for them. */
export const extendable: Category[] = categoriesFor("gmbh").filter(
  (id) => !["tax", "neutral"].includes(categories[id].kind) || lent.includes(id),
);

const countsAs: Field<Category> = {
  ...categoryField,
  label: chartLabels.countsAs,
  help: { de: "Für die Steuer und in Auswertungen.", en: "For tax, and in reports." },
  schema: { type: "string", enum: extendable },
  options: (around) =>
    categoryField.options?.(around).filter(({ value }) => extendable.includes(value as Category)) ?? [],
  read(given, around) {
    const category = categoryField.read(given, around);
    if (extendable.includes(category)) return category;
    const { de, en } = categories[category].title;
    refuse("categoryUnsuited", {
      de: `„${de}“ bleibt auf seinem Standardkonto. Eigene Konten gibt es für Einnahmen, Ausgaben, Anlagen, Darlehen und Kautionen.`,
      en: `“${en}” stays on its standard account. Own accounts are for income, costs, equipment, loans and deposits.`,
    });
  },
};

const numberField = (label: Text): Field<string> =>
  field.text({
    label,
    help: { de: "Leer für eine freie Nummer.", en: "Leave empty for a free one." },
    maxLength: 20,
    optional: true,
  });

/** Without a chart, it is worded for any company. */
export const accountForm = (chart?: Chart) =>
  plainForm({
    // As long as a label in DATEV may be.
    name: field.text({ label: chartLabels.name, maxLength: 40 }),
    category: countsAs,
    number: numberField(
      chart ? numberLabel(chart) : { de: "Nummer", en: "In the company's chart; a free one if left out" },
    ),
    otherNumber: numberField(
      chart ? numberLabel(otherChart(chart)) : { de: "Andere Nummer", en: "In the other chart" },
    ),
  });

function requireNewName(name: string, others: readonly OwnAccount[]): void {
  const names = [
    ...others.map((one) => one.name),
    ...Object.entries(categories).flatMap(([id, { title }]) => [id, title.de, title.en]),
  ];
  const namesake = names.find((one) => sameWords(one, name));
  if (!namesake) return;
  const message = {
    de: `„${namesake}“ gibt es schon. Wählen Sie einen Namen, der sich davon unterscheidet.`,
    en: `There is “${namesake}” already. Choose a name that differs from it.`,
  };
  refuse("nameTaken", message, { field: "name" });
}

export interface NewAccount extends Omit<OwnAccount, "id"> {
  chart: Chart;
  others: OwnAccount[];
}

export async function readNewAccount(context: Context, given: Record<string, unknown>): Promise<NewAccount> {
  const [{ chart }, others] = [await loadTaxSettings(context), await ownAccountsOf(context)];
  const { name, category, number, otherNumber } = accountForm(chart).read(given);
  if (others.length >= mostOwnAccounts) {
    refuse("tooManyAccounts", {
      de: `Es sind höchstens ${mostOwnAccounts} eigene Konten möglich.`,
      en: `There can be at most ${mostOwnAccounts} own accounts.`,
    });
  }
  if (!name || !/\p{L}/u.test(name))
    refuse(
      "nameNeeded",
      { de: "Geben Sie dem Konto einen Namen.", en: "Give the account a name." },
      { field: "name" },
    );
  requireNewName(name, others);
  if (!category) {
    const message = { de: "Wählen Sie, als was das Konto zählt.", en: "Choose what the account counts as." };
    refuse("categoryNeeded", message, { field: "category" });
  }
  const numberIn = (one: Chart): number =>
    one === chart
      ? readNumber(number, { chart, category, others }, "number")
      : readNumber(otherNumber, { chart: one, category, others }, "otherNumber");
  return { name, category, numbers: { skr03: numberIn("skr03"), skr04: numberIn("skr04") }, chart, others };
}
