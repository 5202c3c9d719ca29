import { defineAction, field, plainForm } from "@prokura/core";
import { z } from "zod";
import { grouped } from "../../grouped";
import { periodKey } from "../../periods/period";
import { periodInput } from "../../periods/read-period";
import { type ChartAccount, kindOf } from "../accounts";
import { classOf } from "../numbers/numbers";
import { readAccountList } from "../sentences";
import { accountTable, shownAccount } from "../shown";
import { viewChart } from "../view";
import { chartLabels, chartNames, classTitles, onlyAnExtract } from "../words";

const filterForm = plainForm({
  class: field.text({
    label: { de: "Klasse", en: "Class" },
    forModel: "An account's first digit",
    maxLength: 1,
    optional: true,
  }),
  only: field.choice({
    label: { de: "Nur", en: "Only" },
    options: {
      own: { label: { de: "Eigene", en: "Own" } },
      income: { label: { de: "Einnahmen", en: "Income" } },
      expenses: { label: { de: "Ausgaben", en: "Expenses" } },
      balanceSheet: { label: { de: "Bilanz", en: "Balance sheet" } },
    },
    optional: true,
  }),
});

const mostShown = 60;

export const listAccounts = defineAction({
  id: "chart.list_accounts",
  label: { de: "Kontenplan anzeigen", en: "Show the chart of accounts" },
  summary: {
    de: "Den Kontenplan der Firma mit seinen Sachkonten anzeigen",
    en: "Show the company's chart of accounts",
  },
  instructions:
    "Without a filter it lists only own accounts and those with postings. The default period is this fiscal year.",
  input: z.strictObject({ ...(filterForm.input as z.ZodObject).shape, period: periodInput.optional() }),
  form: async () => filterForm.view({}),
  fromSentence: readAccountList,
  writes: false,

  async run(context, given) {
    const filter = filterForm.read(given);
    const { chart, accounts, period, balances, notes } = await viewChart(context, given.period);
    const classIn = ({ numbers }: ChartAccount): number => classOf(numbers[chart]);
    const fits = (one: ChartAccount): boolean =>
      (!filter.class || String(classIn(one)) === filter.class) &&
      (!filter.only || (filter.only === "own" ? one.ownId !== undefined : kindOf(one) === filter.only));
    const isInUse = (one: ChartAccount): boolean => one.ownId !== undefined || balances.has(one);
    const found = accounts.filter(fits);
    const listed = (filter.class || filter.only ? found : found.filter(isInUse)).slice(0, mostShown);
    const classes = [...grouped(found, classIn)].map(([digit, all]) => ({
      class: digit,
      title: classTitles[chart][digit] ?? chartLabels.title,
      count: all.length,
      accounts: all
        .filter((one) => listed.includes(one))
        .map((one) => shownAccount(context, one, chart, balances.get(one))),
    }));
    const url = context.url(`/chart?period=${periodKey(period)}`);
    return { chart, count: found.length, classes, notes, url };
  },

  report({ chart, count, classes, notes, url }) {
    const accounts = classes.flatMap((one) => one.accounts);
    const title = { de: `Kontenplan ${chartNames[chart]}`, en: `Chart of accounts ${chartNames[chart]}` };
    if (count === 0)
      return {
        title,
        url,
        remarks: [{ de: "Dazu gibt es kein Konto.", en: "There is no such account." }, onlyAnExtract],
      };
    if (accounts.length === 0) {
      const rows = classes.map((one) => ({
        label: { de: `Klasse ${one.class}: ${one.title.de}`, en: `Class ${one.class}: ${one.title.en}` },
        value: { de: `${one.count} Konten`, en: `${one.count} accounts` },
      }));
      return {
        title,
        url,
        rows,
        remarks: [{ de: "Noch hat kein Konto einen Saldo.", en: "No account has a balance yet." }, ...notes],
      };
    }
    const part = {
      de: `Hier stehen ${accounts.length} von ${count} Konten. Die Seite zeigt alle.`,
      en: `These are ${accounts.length} of ${count} accounts. The page shows them all.`,
    };
    return {
      title,
      url,
      table: accountTable(accounts, chart),
      remarks: accounts.length < count ? [part, ...notes] : notes,
    };
  },
});
