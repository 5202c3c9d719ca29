import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";

export const chartRoom = defineRoom({
  id: "chart",
  title: { de: "Kontenplan", en: "Chart of accounts" },
  summary: { de: "SKR03, SKR04 und eigene Konten", en: "SKR03, SKR04 and own ledger accounts" },
  roles: anyRole,
  suits: isTrading,
  actions: [],
  examples: new URL("./examples.txt", import.meta.url),
  prompt: "Quote amounts from results; never work them out.",
});
