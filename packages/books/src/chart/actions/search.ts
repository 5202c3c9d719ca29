import { defineAction, field, plainForm, refuse } from "@prokura/core";
import { pathWith } from "../../path-with";
import { searchChart } from "../search";
import { readAccountSearch } from "../sentences";
import { accountTable, shownAccount } from "../shown";
import { viewChart } from "../view";
import { onlyAnExtract } from "../words";

const form = plainForm({
  query: field.text({
    label: { de: "Nummer oder Stichwort", en: "Number or keyword" },
    forModel: 'A number of either chart, its beginning, "4600-4680", or words',
    maxLength: 110,
  }),
});

const mostShown = 12;

export const searchAccounts = defineAction({
  id: "chart.search_accounts",
  label: { de: "Konto suchen", en: "Look up an account" },
  summary: {
    de: "Ein Sachkonto nach Nummer oder Bezeichnung im Kontenplan suchen",
    en: "Look up a ledger account by number or name in the chart",
  },
  input: form.input,
  form: async () => form.view({}),
  fromSentence: readAccountSearch,
  writes: false,

  async run(context, given) {
    const { query } = form.read(given);
    if (!query) {
      const message = { de: "Nennen Sie eine Nummer oder ein Stichwort.", en: "Give a number or a keyword." };
      refuse("queryNeeded", message, { field: "query" });
    }
    const view = await viewChart(context);
    const { chart, balances } = view;
    const found = searchChart(query, view);
    return {
      query,
      chart,
      count: found.length,
      accounts: found.slice(0, mostShown).map((one) => shownAccount(context, one, chart, balances.get(one))),
      notes: found.length === 0 ? [onlyAnExtract] : found.some((one) => balances.has(one)) ? view.notes : [],
      url: context.url(pathWith("/chart", { q: query })),
    };
  },

  report({ query, chart, count, accounts, notes, url }) {
    if (count === 0)
      return {
        title: { de: `Kein Konto zu „${query}“`, en: `No account for “${query}”` },
        url,
        remarks: notes,
      };
    const part = { de: `Hier stehen ${mostShown} von ${count}.`, en: `These are ${mostShown} of ${count}.` };
    return {
      title: { de: `Konten zu „${query}“`, en: `Accounts for “${query}”` },
      url,
      table: accountTable(accounts, chart, true),
      remarks: count > mostShown ? [part, ...notes] : notes,
    };
  },
});
