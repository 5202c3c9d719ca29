import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";
import { isIncorporated } from "../paper/parties";
import { createAccount } from "./actions/create";
import { listAccounts } from "./actions/list";
import { searchAccounts } from "./actions/search";
import { suggestAccount } from "./actions/suggest";
import { switchChart } from "./actions/switch";
import { describeOwnAccounts } from "./trail";
import { chartLabels } from "./words";

export const chartRoom = defineRoom({
  id: "chart",
  title: chartLabels.title,
  summary: { de: "SKR03, SKR04 und eigene Konten", en: "SKR03, SKR04 and own ledger accounts" },
  roles: anyRole,
  suits: (company) => isTrading(company) && isIncorporated(company),
  actions: [listAccounts, searchAccounts, suggestAccount, createAccount, switchChart],
  tables: { own_accounts: describeOwnAccounts },
  examples: new URL("./examples.txt", import.meta.url),
  starters: [
    { de: "Zeig mir den Kontenplan", en: "Show me our chart of accounts" },
    {
      de: "Welches Konto passt für eine Fortbildung?",
      en: "Which account should I use for a training course?",
    },
    { de: "Neues Sachkonto anlegen", en: "Create a new ledger account" },
  ],
  prompt: `Take account numbers only from results, never from memory: Prokura holds a short list of SKR03 and SKR04.
Quote amounts from results; never work them out.`,
});
