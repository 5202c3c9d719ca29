import {
  type ChangeLine,
  type Context,
  defineAction,
  type Reading,
  type Sentence,
  type Text,
  verbatim,
} from "@prokura/core";
import { charts, ownAccounts } from "@prokura/db";
import { bookkeepers } from "../../audience";
import { categories } from "../../categories";
import { requireAsShown } from "../../invoices/issuing/as-shown";
import { loadTaxSettings } from "../../taxes/settings/load";
import { loadChart } from "../load";
import { accountForm, extendable, type NewAccount, readNewAccount } from "../new-account";
import { labelledNumbers } from "../numbers/kept";
import { isFarOff } from "../numbers/numbers";
import { newAccountIn } from "../sentences";
import { accountNumberText } from "../standard";
import { asPayment, suggestFor } from "../suggesting/suggest";
import { accountLines, restoreOwnAccounts } from "../trail";
import { chartLabels, chartNames, numberLabel } from "../words";

function cautionsFor({ numbers, category, others }: NewAccount): Text[] {
  return charts.flatMap((chart) => {
    const [number, name] = [accountNumberText(numbers[chart]), chartNames[chart]];
    const labelled = {
      de: `DATEV beschriftet ${number} im ${name} wohl schon anders.`,
      en: `DATEV probably has another label for ${number} in ${name}.`,
    };
    const farOff = {
      de: `${number} liegt im ${name} fern von seiner Kategorie. DATEVs Auswertungen können es anders einordnen.`,
      en: `In ${name}, ${number} lies far from its category. DATEV's reports may place it elsewhere.`,
    };
    if (isFarOff(numbers[chart], { chart, category, others })) return farOff;
    return labelledNumbers[chart].has(numbers[chart]) ? labelled : [];
  });
}

function rowsFor(account: NewAccount): ChangeLine[] {
  return [
    ...accountLines({ ...account, ...account.numbers }, "after"),
    ...cautionsFor(account).map((after) => ({ label: { de: "Achtung", en: "Take care" }, after })),
  ];
}

/** The form opens on the category that the name suggests. */
async function readSentence(context: Context, { text }: Sentence): Promise<Reading> {
  const { name, number, isIncome } = newAccountIn(text);
  const { accounts } = await loadChart(context);
  const guess =
    name && !isIncome
      ? await suggestFor(context, asPayment({ description: name, isIncome }), accounts)
      : undefined;
  const category = isIncome
    ? "sales"
    : guess?.suggestions.map(({ part }) => part.category).find((one) => extendable.includes(one));
  return { input: { name, number, category }, needsForm: true };
}

export const createAccount = defineAction({
  id: "chart.create_account",
  label: { de: "Konto anlegen", en: "Add an account" },
  summary: {
    de: "Ein eigenes Sachkonto im Kontenplan anlegen",
    en: "Add a custom ledger account to the chart",
  },
  instructions: "Not for a bank account. Give a number only if the user names one.",
  roles: bookkeepers,
  input: accountForm().input,
  form: async (context) => accountForm((await loadTaxSettings(context)).chart).view({}),
  fromSentence: readSentence,
  writes: true,
  risk: "low",
  confirmation: "confirm",
  revert: restoreOwnAccounts,

  async preview(context, given) {
    const account = await readNewAccount(context, given);
    const form = accountForm(account.chart);
    return {
      title: { de: "Konto anlegen", en: "Add the account" },
      rows: rowsFor(account),
      consequence: {
        de: "Sie können es dann wie eine Kategorie wählen. Sobald darauf gebucht ist, bleibt es, wie es ist. Fragen Sie Ihre Steuerberatung, ob die Nummer dort frei ist.",
        en: "You can then choose it like a category. Once it has been posted to, it stays as it is. Ask your tax advisor whether the number is free on their side.",
      },
      fields: form.view(form.read(given)),
    };
  },

  async run(context, given) {
    const account = await readNewAccount(context, given);
    await requireAsShown(context, undefined, rowsFor(account));
    const { name, category, numbers, chart } = account;
    await context.tx
      .insert(ownAccounts)
      .values({ companyId: context.actor.companyId, name, category, ...numbers });
    const number = accountNumberText(numbers[chart]);
    return {
      name,
      chart,
      number,
      countsAs: categories[category].title,
      url: context.url(`/chart?q=${number}`),
    };
  },

  report: ({ name, chart, number, countsAs, url }) => ({
    title: verbatim(name),
    url,
    rows: [
      { label: numberLabel(chart), value: verbatim(number) },
      { label: chartLabels.countsAs, value: countsAs },
    ],
    remarks: [
      {
        de: "Wählen Sie es als Kategorie eines Umsatzes, einer Eingangsrechnung oder einer Regel.",
        en: "Choose it as the category of a transaction, a bill or a rule.",
      },
    ],
  }),
});
