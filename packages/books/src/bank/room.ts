import { anyRole, defineRoom } from "@prokura/core";
import { isTrading } from "../audience";

export const bankRoom = defineRoom({
  id: "bank",
  title: { de: "Bank", en: "Bank" },
  summary: {
    de: "Konten, Kontoauszüge, Umsätze und Regeln",
    en: "Bank accounts, statements, transactions and rules",
  },
  roles: anyRole,
  suits: isTrading,
  actions: [],
  examples: new URL("./examples.txt", import.meta.url),
  prompt: "Quote amounts from results; never work them out.",
});
